import type { Spot } from '../../input/gestures';
import type { Pointing } from '../../input/pointer';
import type { Plot } from '../../sim/siege/plots';
import type { SiegeView } from '../../view/siege';
import type { Post } from './post';
import { NO_PLAN, type Works } from './works';

/** Building by mouse and by touch. A click builds what it has been hovering; a finger can't hover, so it taps twice. */
export class FieldPointing implements Pointing {
  constructor(
    private readonly works: Works,
    private readonly post: Post,
    private readonly view: SiegeView,
  ) {}

  isCarrying(): boolean {
    const { kind, keyed } = this.works.plan(0);
    return kind !== null && !keyed;
  }

  point(at: Spot | null): void {
    const plot = this.plotUnder(at);
    this.works.hovered.value = plot;
    if (this.isCarrying() && plot !== this.works.plan(0).plot) this.works.amend(0, { plot });
  }

  click(at: Spot): void {
    this.point(at);
    this.tap(at);
  }

  tap(at: Spot): void {
    const { works } = this;
    const plot = this.plotUnder(at);
    if (works.towerOn(plot)) works.amend(0, { ...NO_PLAN, plot });
    else if (!this.isCarrying() || plot === null) works.drop(0);
    else if (plot === works.plan(0).plot) works.build(0);
    else works.amend(0, { plot });
  }

  cancel(): void {
    this.works.drop(0);
  }

  private plotUnder(at: Spot | null): Plot | null {
    return at && this.post.manned.value ? this.view.plotUnder(at.clientX, at.clientY) : null;
  }
}
