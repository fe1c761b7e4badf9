import type { ReadonlySignal } from '@preact/signals';
import type { Spot } from '../../input/gestures';
import type { Pointing } from '../../input/pointer';
import type { Plot } from '../../sim/siege/plots';
import type { Seat } from '../../sim/state';
import type { SiegeView } from '../../view/siege';
import type { Post } from './post';
import { NO_PLAN, type Works } from './works';

/** Building by mouse and by touch. A click builds what it has been hovering; a finger can't hover, so it taps twice. */
export class FieldPointing implements Pointing {
  constructor(
    private readonly works: Works,
    private readonly post: Post,
    private readonly view: SiegeView,
    /** The plot that a lesson points at. */
    private readonly spot: ReadonlySignal<Plot | null>,
  ) {}

  isCarrying(): boolean {
    const { kind, keyed } = this.works.plan(this.seat);
    return kind !== null && !keyed;
  }

  point(at: Spot | null): void {
    const plot = this.plotUnder(at);
    this.works.hovered.value = plot;
    if (this.isCarrying() && plot !== this.works.plan(this.seat).plot) this.works.amend(this.seat, { plot });
  }

  click(at: Spot): void {
    this.point(at);
    this.tap(at);
  }

  tap(at: Spot): void {
    const { works, seat } = this;
    const plot = this.plotUnder(at);
    if (works.towerOn(plot)) works.amend(seat, { ...NO_PLAN, plot });
    // A lesson's arrow asks for a tower, so it hands one to whoever has put theirs down.
    else if (!this.isCarrying() && plot !== null && plot === this.spot.value)
      works.amend(seat, { ...NO_PLAN, kind: 'cannon', plot });
    else if (!this.isCarrying() || plot === null) works.drop(seat);
    else if (plot === works.plan(seat).plot) works.build(seat);
    else works.amend(seat, { plot });
  }

  cancel(): void {
    this.works.drop(this.seat);
  }

  private get seat(): Seat {
    return this.works.pointer.value;
  }

  private plotUnder(at: Spot | null): Plot | null {
    return at && this.post.manned.value ? this.view.plotUnder(at.clientX, at.clientY) : null;
  }
}
