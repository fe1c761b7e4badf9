import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { TOWER_KINDS, type TowerKind } from '../../../content/siege/names';
import { TOWER_COLOURS, TOWERS } from '../../../content/siege/towers';
import { humansOf } from '../../../sim/seats';
import { useDesk } from '../../desk';
import { pressable } from '../../parts/buttons';
import { useSiege, useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Keycap } from '../parts/keycap';
import { Likeness } from '../parts/likeness';
import { say } from '../text/say';
import { marksOf } from './marks';

/** The tower whose button the mouse is over. */
export const eyed = signal<TowerKind | null>(null);

function TowerButton({ kind }: { kind: TowerKind }): VNode {
  const { works, cursors } = useSiegeDesk();
  const { price } = TOWERS[kind];
  const { scrap, players, setup } = useSiege((now) => [now.scrap < price]);
  const seats = players.map(({ seat }) => seat);
  const inHand = seats.some((seat) => works.plan(seat).kind === kind && !works.towerOn(works.plan(seat).plot));
  const eye = ({ pointerType, type }: PointerEvent): void => {
    eyed.value = pointerType === 'mouse' && type === 'pointerenter' ? kind : null;
  };
  return (
    <button
      type="button"
      aria-label={say('named', { action: say(`tower.${kind}.name`), name: `${say('scrap')} ${price}` })}
      aria-description={say(`tower.${kind}.about`)}
      aria-pressed={inHand}
      data-short={scrap < price}
      onPointerEnter={eye}
      onPointerLeave={eye}
      {...marksOf(
        kind,
        seats.filter((seat) => works.plan(seat).item === kind),
        humansOf(setup) > 1,
      )}
      {...pressable(() => works.hold(kind))}
      // A key's or a gamepad's press counts no clicks.
      onClick={({ detail }) => (detail > 0 ? works.hold(kind) : cursors.carry(kind))}
    >
      <span class="stand" style={{ '--colour': TOWER_COLOURS[kind] }}>
        <Likeness of={kind} />
      </span>
      <span class="name">{say(`tower.${kind}.name`)}</span>
      <Amount of="scrap" value={price} short={scrap < price} />
    </button>
  );
}

export function BuildBar(): VNode {
  const onPad = useDesk().device.value === 'gamepad';
  return (
    <fieldset class="build-bar" aria-label={say('hud.towers')}>
      {TOWER_KINDS.map((kind) => (
        <TowerButton key={kind} kind={kind} />
      ))}
      {onPad && <Keycap of="build" />}
    </fieldset>
  );
}
