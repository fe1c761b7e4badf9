import type { VNode } from 'preact';
import type { Seat } from '../../../sim/state';
import { useSiege, useSiegeDesk } from '../desk';
import { Inspector } from './inspector';

/**
 * Some players' tower panels. Where room is short they are `covering` the build bar, or stand `aside` while one of those
 * players has a tower in hand.
 */
export function Inspectors({ seats }: { seats: readonly Seat[] }): VNode {
  const { works } = useSiegeDesk();
  useSiege(({ refits }) => [refits]);
  const open = seats.filter((seat) => works.towerOn(works.plan(seat).plot));
  const needed = seats.some((seat) => !open.includes(seat) && works.plan(seat).kind);
  return (
    <div class={open.length > 0 ? `inspectors ${needed ? 'aside' : 'covering'}` : 'inspectors'}>
      {open.map((seat) => (
        <Inspector key={seat} seat={seat} />
      ))}
    </div>
  );
}
