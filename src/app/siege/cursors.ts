import type { ReadonlySignal } from '@preact/signals';
import type { Way } from '../../content/keys';
import { HULL } from '../../content/rules';
import { TOWER_KINDS, type TowerKind } from '../../content/siege/names';
import { bearing } from '../../input/bearing';
import { ahead, HEADINGS } from '../../sim/geometry';
import { PLOT_SIZE, type Plot, plotAt, plotBeside } from '../../sim/siege/plots';
import type { Seat } from '../../sim/state';
import { isTowerAction, itemBeside } from '../../ui/siege/tower-actions';
import type { Post } from './post';
import { NO_PLAN, type Works } from './works';

/** Tiles from a tank's middle to a point whose plot the tank can't be touching. */
const REACH = PLOT_SIZE + HULL.halfWidth;

/**
 * Building from the tank. A player's driving keys move a cursor over the plots, and fire opens the plot's menu: the
 * build bar, or the panel of the tower there. So each player needs only one more key.
 */
export class Cursors {
  /** The tower that each player chose last. */
  private readonly favourites: TowerKind[] = [];

  constructor(
    private readonly works: Works,
    private readonly post: Post,
    private readonly camera: { yaw: number },
    private readonly hands: { lastPadSeat: Seat | null },
    /** Player one's cursor opens here while a lesson points at a plot. */
    private readonly spot: ReadonlySignal<Plot | null>,
  ) {}

  toggle(seat: Seat): void {
    const siege = this.post.manned.value;
    const tank = siege?.players[seat];
    if (!siege || !tank || this.works.plan(seat).keyed) this.works.drop(seat);
    else {
      const spot = seat === 0 ? this.spot.value : null;
      const plot = spot ?? plotAt(ahead(tank, tank.facing, REACH));
      const kind = this.works.plan(seat).kind ?? this.favourites[seat] ?? TOWER_KINDS[0];
      this.works.amend(seat, { ...NO_PLAN, keyed: true, plot, kind });
    }
  }

  /** Opens the cursor of whoever picked a tower from the bar without a pointer. */
  carry(kind: TowerKind): void {
    const seat = this.hands.lastPadSeat ?? this.works.pointer.value;
    this.works.amend(seat, { ...NO_PLAN, kind });
    this.toggle(seat);
  }

  /** Each of these says whether the player had anything open for it to work. */
  move(seat: Seat, way: Way): boolean {
    const { keyed, plot, item } = this.works.plan(seat);
    if (!keyed || plot === null) return false;
    if (item) {
      const next = itemBeside(seat, item, way);
      this.works.amend(seat, isTowerAction(next) ? { item: next } : { item: next, kind: next });
    } else {
      const { x, y } = HEADINGS[bearing(way, this.camera.yaw)];
      this.works.amend(seat, { plot: plotBeside(plot, x, y) ?? plot, item: null });
    }
    return true;
  }

  confirm(seat: Seat): boolean {
    const { keyed, plot, kind, item } = this.works.plan(seat);
    if (!keyed) return false;
    if (!item) this.works.amend(seat, { item: this.works.towerOn(plot) ? 'one' : kind });
    else if (isTowerAction(item)) this.works.act(seat, item);
    else {
      this.favourites[seat] = item;
      this.works.build(seat);
    }
    return true;
  }

  back(seat: Seat): boolean {
    const { plot, kind, item } = this.works.plan(seat);
    if (item) this.works.amend(seat, { item: null });
    else this.works.drop(seat);
    return kind !== null || !!this.works.towerOn(plot);
  }
}
