import type { VNode } from 'preact';
import { useSiege, useSiegeDesk } from '../desk';
import { About, BuildHints } from './brief';
import { Inspector } from './inspector';

/** Beside the touch controls, all of player two's building shows in one place, so that nothing moves under a finger. */
export function Corner(): VNode | null {
  const { works } = useSiegeDesk();
  const { towers } = useSiege(({ refits }) => [refits]);
  const { kind, plot } = works.plan(1);
  const open = works.towerOn(plot) ? <Inspector seat={1} /> : kind && <About kind={kind} seat={1} />;
  if (open) return <div class="inspectors aside corner">{open}</div>;
  return towers.length > 0 ? null : (
    <div class="inspectors corner">
      <BuildHints seats={[1]} />
    </div>
  );
}
