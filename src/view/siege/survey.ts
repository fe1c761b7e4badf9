import { Vector3 } from 'three';
import { hooksOf } from '../../sim/siege/hooks';
import { PLOTS, type Plot, plotCentre } from '../../sim/siege/plots';
import { groundFault } from '../../sim/siege/siting';
import type { Siege } from '../../sim/siege/state';
import { waysOf, waysOverIce, waysWithout } from '../../sim/siege/ways';
import { CLEARANCE, floorOf } from './heights';
import { type Leg, legsOf } from './routes';

/** What the picture derives from one state of the field. It is made again when the field changes, never each frame. */
export class Survey {
  readonly revision: number;
  /** It keeps to the land during a freeze too: bosses walk it then, and so do raiders who have passed the river. */
  readonly route: readonly Leg[];
  /** Where the way over a frozen river leaves the route. */
  readonly shortCut: readonly Leg[];
  readonly frozen: boolean;
  private free: Vector3[] | undefined;
  private readonly plans = new Map<Plot, Leg[]>();

  constructor(private readonly siege: Siege) {
    this.revision = siege.field.revision;
    this.route = legsOf(siege, waysOf(siege, 'heavy'));
    const countdown = hooksOf(siege).countdown?.(siege.tick);
    const freezes = countdown?.hazard === 'freeze';
    this.frozen = freezes && countdown.active;
    const overIce = freezes ? legsOf(siege, waysOverIce(siege)) : [];
    this.shortCut = overIce.filter(({ key }) => !this.route.some((leg) => leg.key === key));
  }

  /** The middles of the plots that can be built on. */
  freePlots(): readonly Vector3[] {
    this.free ??= PLOTS.filter((plot) => !groundFault(this.siege, plot)).map((plot) => {
      const { x, y } = plotCentre(plot);
      return new Vector3(x, floorOf(this.siege, plot) + CLEARANCE, y);
    });
    return this.free;
  }

  /** The route as it would be with a tower on a plot. A gate that would be sealed has none. */
  planFor(plot: Plot): readonly Leg[] {
    const plan =
      this.plans.get(plot) ??
      (groundFault(this.siege, plot) ? [...this.route] : legsOf(this.siege, waysWithout(this.siege, 'heavy', plot)));
    this.plans.set(plot, plan);
    return plan;
  }
}
