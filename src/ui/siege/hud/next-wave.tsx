import type { VNode } from 'preact';
import { RAIDERS } from '../../../content/siege/raiders';
import { musterOf } from '../../../sim/siege/musters';
import { canCall, earlyBonus, hasNextWave } from '../../../sim/siege/waves';
import { pressable } from '../../parts/buttons';
import { useSiege, useSiegeDesk } from '../desk';
import { Glyph } from '../parts/glyph';
import { Keycap } from '../parts/keycap';
import { Likeness } from '../parts/likeness';
import { aboutTrait } from '../text/quoted';
import { raiderName } from '../text/raider-name';
import { say } from '../text/say';

/** The most kinds in a wave among which a phone has room for a name. */
const NAMED_AMONG = { troop: 2, boss: 4 };

function CallButton(): VNode {
  const { post } = useSiegeDesk();
  const siege = useSiege((now) => [now.wave, canCall(now), earlyBonus(now)]);
  const bonus = earlyBonus(siege);
  return (
    <button
      type="button"
      class="call"
      title={say('hud.bonus', { wave: siege.wave + 1, bonus })}
      aria-disabled={!canCall(siege)}
      {...pressable(() => post.call())}
    >
      <b>{say('hud.call')}</b>
      <span class="amount">
        <Glyph name="scrap" label={say('scrap')} />+{bonus}
      </span>
      <Keycap of="call" />
    </button>
  );
}

export function NextWave(): VNode {
  const siege = useSiege(({ wave }) => [wave]);
  if (!hasNextWave(siege)) return <p class="next-wave last plate">{say('hud.last')}</p>;
  const wave = siege.wave + 1;
  const muster = musterOf(siege, wave);
  return (
    <section class="next-wave plate" aria-label={say('hud.next', { wave })}>
      <h2>{say('hud.next', { wave })}</h2>
      <ul>
        {muster.map(([kind, count]) => {
          const { traits } = RAIDERS[kind];
          const name = raiderName(kind);
          const boss = traits.includes('boss');
          return (
            <li
              key={kind}
              aria-label={[`${name} ×${count}`, ...traits.map((trait) => say(`trait.${trait}.name`))].join(', ')}
              class={muster.length <= NAMED_AMONG[boss ? 'boss' : 'troop'] ? 'named' : undefined}
              data-boss={boss}
              title={[name, ...traits.map(aboutTrait)].join('\n')}
            >
              <Likeness of={kind} />
              <b>×{count}</b>
              <span class="name">{name}</span>
              <span class="traits">
                {traits.map((trait) => (
                  <span key={trait} data-trait={trait}>
                    <Glyph name={trait} />
                    <span class="name">{say(`trait.${trait}.name`)}</span>
                  </span>
                ))}
              </span>
            </li>
          );
        })}
      </ul>
      <CallButton />
    </section>
  );
}
