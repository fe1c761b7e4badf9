import type { VNode } from 'preact';
import { useDesk } from '../../desk';
import { useSiege, useSiegeDesk } from '../desk';
import { Inspector } from './inspector';

/**
 * The players' tower panels. Where room is short they are `covering` the build bar, unless someone may need it: a player
 * with a tower in hand, or one who has only a finger to take one with. Then they stand `aside`.
 */
export function Inspectors(): VNode {
  const { works } = useSiegeDesk();
  const { touching } = useDesk();
  const seats = useSiege(({ refits }) => [refits]).players.map(({ seat }) => seat);
  const open = seats.filter((seat) => works.towerOn(works.plan(seat).plot));
  const needed = seats.some(
    (seat) => !open.includes(seat) && (works.plan(seat).kind || (seat === 0 && touching.value)),
  );
  return (
    <div class={open.length > 0 ? `inspectors ${needed ? 'aside' : 'covering'}` : 'inspectors'}>
      {open.map((seat) => (
        <Inspector key={seat} seat={seat} />
      ))}
    </div>
  );
}
