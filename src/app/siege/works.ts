import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { TARGETINGS, type TowerKind } from '../../content/siege/names';
import { TOWERS } from '../../content/siege/towers';
import { cycle } from '../../sim/lists';
import { type Refusal, refusalOf } from '../../sim/siege/orders';
import type { Plot } from '../../sim/siege/plots';
import { towerOn } from '../../sim/siege/siting';
import type { Tower } from '../../sim/siege/state';
import type { Seat } from '../../sim/state';
import { READING_TIME } from '../../ui/double-press';
import type { Plan, WorksDesk } from '../../ui/siege/desk';
import { hitsAll, levelsOf, type TowerAction } from '../../ui/siege/tower-actions';
import type { Site } from '../../view/siege/site';
import type { Post } from './post';

export const NO_PLAN: Plan = { plot: null, kind: null, keyed: false, item: null, selling: false };

/** What each player is about to build, or is looking at. */
export class Works implements WorksDesk {
  readonly plans = signal<readonly Plan[]>([NO_PLAN, NO_PLAN]);
  /** The plot under an empty-handed mouse. */
  readonly hovered = signal<Plot | null>(null);
  readonly sites: ReadonlySignal<Site[]>;
  /** By seat, the milliseconds at which Sell last asked. */
  private readonly askedAt = [0, 0];

  constructor(
    private readonly post: Post,
    /** The seat whose plan the mouse and the touch screen work. */
    readonly pointer: ReadonlySignal<Seat>,
    frame: ReadonlySignal<unknown>,
  ) {
    // As text, so that a frame which changes no site leaves a paused picture alone.
    const text = computed(() => JSON.stringify(frame.value && this.survey()));
    this.sites = computed(() => JSON.parse(text.value));
    pointer.subscribe((seat) => this.handPointerTo(seat));
  }

  plan(seat: Seat): Plan {
    return this.plans.value[seat] ?? NO_PLAN;
  }

  amend(seat: Seat, change: Partial<Plan>): void {
    this.plans.value = this.plans.value.with(seat, { ...this.plan(seat), selling: false, ...change });
  }

  clear(): void {
    this.plans.value = [NO_PLAN, NO_PLAN];
    this.hovered.value = null;
  }

  drop(seat: Seat): void {
    this.amend(seat, NO_PLAN);
  }

  /** The same tower again puts it down. A plot that is being previewed stays. */
  hold(kind: TowerKind): void {
    const seat = this.pointer.value;
    const plan = this.plan(seat);
    if (plan.kind === kind && !plan.keyed) this.drop(seat);
    else this.amend(seat, { ...NO_PLAN, kind, plot: this.towerOn(plan.plot) ? null : plan.plot });
  }

  towerOn(plot: Plot | null): Tower | undefined {
    const siege = this.post.manned.value;
    return siege && plot !== null ? towerOn(siege, plot) : undefined;
  }

  refusal(seat: Seat): Refusal | null {
    const siege = this.post.manned.value;
    const { plot, kind } = this.plan(seat);
    if (!siege || !kind) return null;
    if (plot === null) return TOWERS[kind].price > siege.scrap ? 'scrap' : null;
    return refusalOf(siege, { type: 'build', plot, kind });
  }

  /** A pointer keeps the tower in hand for as long as there is scrap for another. */
  build(seat: Seat): void {
    const { plot, kind, keyed } = this.plan(seat);
    if (plot === null || !kind || this.post.order({ type: 'build', plot, kind }, seat)) return;
    this.closeMenus(plot);
    if (!keyed) this.amend(seat, { plot: null });
    if (!keyed && this.refusal(seat)) this.drop(seat);
  }

  act(seat: Seat, action: TowerAction): void {
    const { plot, keyed, selling } = this.plan(seat);
    const [tower, siege] = [this.towerOn(plot), this.post.manned.value];
    if (!tower || !siege || plot === null) return;
    if (action === 'target' && hitsAll(tower)) return;
    if (action === 'sell' && selling && performance.now() - (this.askedAt[seat] ?? 0) < READING_TIME) return;
    // A sale at a loss is asked for twice.
    const asks = action === 'sell' && tower.fired && !selling;
    this.amend(seat, { selling: asks });
    if (asks) this.askedAt[seat] = performance.now();
    else if (action === 'sell') {
      this.post.order({ type: 'sell', plot }, seat);
      this.closeMenus(plot);
      if (!keyed) this.drop(seat);
    } else if (action === 'target')
      this.post.order(
        { type: 'target', plot, targeting: cycle(TARGETINGS, TARGETINGS.indexOf(tower.targeting) + 1) },
        seat,
      );
    else this.post.order({ type: 'level', plot, levels: levelsOf(action, tower, siege.scrap) }, seat);
  }

  /** Building or selling changes which menu a plot has, also for a partner who has it open. */
  private closeMenus(plot: Plot): void {
    for (const seat of [0, 1]) if (this.plan(seat).plot === plot) this.amend(seat, { item: null });
  }

  /** What the pointer holds goes with it, unless its new seat has a cursor open. */
  private handPointerTo(seat: Seat): void {
    const plan = this.plan(1 - seat);
    if (plan.keyed) return;
    this.drop(1 - seat);
    if (!this.plan(seat).keyed) this.amend(seat, plan);
  }

  private survey(): Site[] {
    const sites = this.plans.value.flatMap(({ plot, kind }, seat): Site[] => {
      if (this.towerOn(plot)) return [{ plot, kind: null, refused: false, seat }];
      return kind ? [{ plot, kind, refused: this.refusal(seat) !== null, seat }] : [];
    });
    const plot = this.hovered.value;
    return sites.length === 0 && this.towerOn(plot)
      ? [{ plot, kind: null, refused: false, seat: this.pointer.value }]
      : sites;
  }
}
