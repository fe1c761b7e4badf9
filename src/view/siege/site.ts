import type { TowerKind } from '../../content/siege/names';
import type { Plot } from '../../sim/siege/plots';
import type { Seat } from '../../sim/state';

/** Where one player is building. */
export interface Site {
  plot: Plot | null;
  /** The tower to try there. With none, the plot is only pointed at. */
  kind: TowerKind | null;
  refused: boolean;
  seat: Seat;
}
