import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { BRUSH_SIZES, type Brush, FIRST_BRUSH, MIRRORS, TOOLS } from '../../content/construction';
import type { CustomStage } from '../../content/custom-stage';
import type { Point } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import { sizeOf, snap } from '../../sim/construction/footprint';
import { type Refusal, Stroke } from '../../sim/construction/stroke';
import { warningsOf } from '../../sim/construction/warnings';
import { cycle } from '../../sim/lists';
import { isSameStage } from '../../sim/stages/notation';
import type { Draft } from '../../storage/draft';
import { History } from './history';

const CHOICES = { tool: TOOLS, size: BRUSH_SIZES, mirror: MIRRORS };

/** The draft, its history, and the brush that changes it. It knows no device, picture or storage. */
export class Workbench {
  readonly brush = signal(FIRST_BRUSH);
  /** In tiles. */
  readonly cursor = signal<Point>({ x: FIELD_SIZE / 2, y: FIELD_SIZE / 2 });
  /** Why the stroke in hand has just changed nothing. */
  readonly refusal = signal<Refusal | null>(null);
  readonly draft: ReadonlySignal<Draft>;
  readonly stage = computed(() => this.draft.value.stage);
  readonly unsaved = computed(() => !isSameStage(this.draft.value.stage, this.draft.value.base));
  readonly warnings = computed(() => warningsOf(this.stage.value));
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** Hears of each dab that changed the stage. */
  onMark: (brush: Brush, at: Point) => void = () => {};
  private readonly history: History<Draft>;
  private held: { stroke: Stroke; before: Draft; rewrite(draft: Draft | null): void } | null = null;

  constructor(draft: Draft) {
    this.history = new History(draft);
    this.draft = this.history.present;
    this.canUndo = this.history.canUndo;
    this.canRedo = this.history.canRedo;
  }

  choose(choice: Partial<Brush>): void {
    this.release();
    this.brush.value = { ...this.brush.value, ...choice };
  }

  /** Goes on to the next tool, size or mirror, or back by -1. */
  turn(part: keyof Brush, by: 1 | -1 = 1): void {
    const choices: readonly Brush[keyof Brush][] = CHOICES[part];
    this.choose({ [part]: cycle(choices, choices.indexOf(this.brush.value[part]) + choices.length + by) });
  }

  /** The point so many tiles from the middle of the square that the cursor shows. */
  beside(x: number, y: number): Point {
    const size = sizeOf(this.brush.value);
    const from = snap(this.cursor.value, size);
    return snap({ x: from.x + x, y: from.y + y }, size);
  }

  /** Begins a stroke, which is one step to undo however far it is dragged. */
  press(at: Point): void {
    const before = this.draft.value;
    this.release();
    this.cursor.value = at;
    this.held = { stroke: new Stroke(before.stage, this.brush.value, at), before, rewrite: this.history.begin() };
    this.follow();
  }

  /** Moves the cursor, and the stroke if there is one. */
  drag(to: Point): void {
    this.cursor.value = to;
    this.held?.stroke.reach(to);
    this.follow();
  }

  release(): void {
    this.held = null;
    this.refusal.value = null;
  }

  /** Ends the stroke as if it had never begun. */
  takeBack(): void {
    this.held?.rewrite(null);
    this.release();
  }

  change(details: Partial<Pick<CustomStage, 'name' | 'biome' | 'wave'>>): void {
    const { stage, base } = this.draft.value;
    if (!isSameStage(stage, { ...stage, ...details })) this.replace({ stage: { ...stage, ...details }, base });
  }

  /** Puts another draft on the bench, as a step that can be undone. */
  replace(draft: Draft): void {
    this.release();
    this.history.add(draft);
  }

  /** The draft has been saved, perhaps under another name. Its earlier states are now changes to that. */
  markSaved(saved: CustomStage): void {
    const { base } = this.draft.value;
    this.release();
    this.change({ name: saved.name });
    this.history.amend((draft) => (draft.base === base ? { ...draft, base: saved } : draft));
  }

  /** A saved stage has another name now. So has each state that came from it, unless it was given its own. */
  markRenamed(old: CustomStage, base: CustomStage): void {
    this.history.amend((draft) => {
      if (!isSameStage(draft.base, old)) return draft;
      return { stage: draft.stage.name === old.name ? { ...draft.stage, name: base.name } : draft.stage, base };
    });
  }

  undo(): void {
    this.release();
    this.history.undo();
  }

  redo(): void {
    this.release();
    this.history.redo();
  }

  private follow(): void {
    if (!this.held) return;
    const { stroke, before, rewrite } = this.held;
    this.refusal.value = stroke.refusal;
    if (isSameStage(stroke.stage, this.stage.value)) return;
    rewrite(isSameStage(stroke.stage, before.stage) ? null : { ...before, stage: stroke.stage });
    this.onMark(this.brush.value, this.cursor.value);
  }
}
