import type { VNode } from 'preact';
import { TOWER_KINDS } from '../../../content/siege/names';
import { TOWERS } from '../../../content/siege/towers';
import { useSiege, useSiegeDesk } from '../desk';
import { Likeness } from '../parts/likeness';
import type { Item } from '../tower-actions';
import { About, BuildHints } from './brief';
import { Inspector } from './inspector';
import { marksOf } from './marks';

/** The build bar in small, for player two to choose from while player one's panel covers the real one. */
function SmallBar({ item }: { item: Item }): VNode {
  const { scrap } = useSiege((now) => [now.scrap]);
  return (
    <div class="small-bar" data-seat={1}>
      {TOWER_KINDS.map((kind) => (
        <span key={kind} data-short={scrap < TOWERS[kind].price} {...marksOf(kind, kind === item ? [1] : [], true)}>
          <Likeness of={kind} />
        </span>
      ))}
    </div>
  );
}

/** Beside the touch controls, all of player two's building shows in one place, so that nothing moves under a finger. */
export function Corner(): VNode | null {
  const { works } = useSiegeDesk();
  const { towers } = useSiege(({ refits }) => [refits]);
  const { kind, plot, item } = works.plan(1);
  const open = works.towerOn(plot) ? (
    <Inspector seat={1} />
  ) : (
    kind && (
      <About kind={kind} seat={1}>
        {item && works.towerOn(works.plan(0).plot) && <SmallBar item={item} />}
      </About>
    )
  );
  if (open) return <div class="inspectors aside corner">{open}</div>;
  return towers.length > 0 ? null : (
    <div class="inspectors corner">
      <BuildHints seats={[1]} />
    </div>
  );
}
