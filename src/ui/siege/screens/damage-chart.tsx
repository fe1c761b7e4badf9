import type { VNode } from 'preact';
import { SEAT_COLOURS } from '../../../content/colours';
import { TOWER_KINDS } from '../../../content/siege/names';
import { TOWER_COLOURS } from '../../../content/siege/towers';
import { cycle } from '../../../sim/lists';
import type { Siege } from '../../../sim/siege/state';
import { keeperOf, Portrait } from '../../parts/portrait';
import { seatName } from '../../text/names';
import { Likeness } from '../parts/likeness';
import { brief } from '../text/figures';
import { say } from '../text/say';

/** The damage dealt by each kind of tower and by each tank, the most first. */
export function DamageChart({ siege: { setup, dealt, crews } }: { siege: Siege }): VNode {
  const bars = [
    ...TOWER_KINDS.filter((kind) => dealt[kind]).map((kind) => ({
      name: say(`tower.${kind}.name`),
      picture: <Likeness of={kind} />,
      colour: TOWER_COLOURS[kind],
      damage: dealt[kind] ?? 0,
    })),
    ...crews.map((crew, seat) => ({
      name: crews.length > 1 ? seatName(setup, seat, 'player') : say('tank'),
      picture: <Portrait of={keeperOf(seat)} />,
      colour: cycle(SEAT_COLOURS, seat),
      damage: crew.dealt,
    })),
  ].sort((a, b) => b.damage - a.damage);
  const most = bars[0]?.damage || 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="scroll" tabIndex={0}>
      <h2>{say('result.damage')}</h2>
      <ul class="damage-chart">
        {bars.map(({ name, picture, colour, damage }) => (
          <li key={name}>
            {picture}
            <span>{name}</span>
            <span class="meter" style={{ '--fill': damage / most, '--colour': colour }} />
            <b>{brief(damage)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
