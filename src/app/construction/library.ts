import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { CUSTOM_LIMITS, type CustomStage } from '../../content/custom-stage';
import { isSameStage } from '../../sim/stages/notation';
import { rename, type Shelving, shelve, shelveBeside } from '../../storage/shelf';
import type { Question, Remark } from '../../ui/construction/bench';
import type { Workbench } from './workbench';

/** The profile's stages. */
export interface Shelf {
  stages: ReadonlySignal<readonly CustomStage[]>;
  /** The change applies to what is stored at that moment. */
  changeStages(change: (stages: CustomStage[]) => CustomStage[]): void;
}

/** Saving, opening and deleting. Whatever would lose a stage or a change is asked about first. */
export class Library {
  readonly question = signal<Question | null>(null);

  constructor(
    private readonly shelf: Shelf,
    private readonly bench: Workbench,
    private readonly tell: (remark: Remark) => void,
  ) {}

  save(): void {
    const { stage, base } = this.bench.draft.value;
    const outcome = this.saveDraft((stages) => shelve(stages, stage, base));
    if (outcome === 'full' || !('clash' in outcome)) return;
    this.ask('clash', outcome.clash, {
      keepBoth: () => this.saveDraft((stages) => shelveBeside(stages, stage, stage)),
      replace: () => this.saveDraft((stages) => shelveBeside(stages, stage, outcome.clash)),
    });
  }

  /** Saves a stage that isn't the draft, beside any namesake. */
  keep(stage: CustomStage): void {
    this.store((stages) => shelveBeside(stages, stage, stage));
  }

  /** Makes a stage the draft, and then calls `opened`. */
  open(stage: CustomStage, opened: () => void): void {
    const { bench } = this;
    const { stage: draft, base } = bench.draft.value;
    const replace = (): void => {
      bench.replace({ stage, base: stage });
      opened();
    };
    const saveFirst = (): void => {
      if (this.saveDraft((stages) => shelveBeside(stages, draft, base)) !== 'full') replace();
    };
    if (!bench.unsaved.value) replace();
    // Nothing would be lost, and its changes stay unsaved.
    else if (isSameStage(stage, draft)) opened();
    else this.ask('unsaved', draft, { saveFirst, discard: replace });
  }

  /** A draft that was opened from the stage follows it, with any unsaved changes. */
  rename(stage: CustomStage, name: string): void {
    const { shelf, bench } = this;
    const renamed = { ...stage, name };
    // As one change, so that the draft is stored too, and after the list: other tabs rely on that order.
    batch(() => {
      shelf.changeStages((stages) => rename(stages, stage, name));
      if (!shelf.stages.value.some((other) => isSameStage(other, renamed))) this.tell({ kind: 'stale' });
      else bench.markRenamed(stage, renamed);
    });
  }

  remove(stage: CustomStage): void {
    this.ask('remove', stage, {
      remove: () =>
        this.shelf.changeStages((stages) => {
          const others = stages.filter((other) => !isSameStage(other, stage));
          if (others.length === stages.length) this.tell({ kind: 'stale' });
          return others;
        }),
    });
  }

  private ask(kind: Question['kind'], stage: CustomStage, acts: Question['answers']): void {
    const answers = Object.entries(acts).map(([answer, act]) => [
      answer,
      () => {
        this.question.value = null;
        act();
      },
    ]);
    this.question.value = { kind, stage, answers: Object.fromEntries(answers) };
  }

  private saveDraft(place: (stages: CustomStage[]) => Shelving): Shelving {
    const outcome = this.store(place, this.bench.draft.value.base);
    if (outcome !== 'full' && 'saved' in outcome) this.bench.markSaved(outcome.saved);
    return outcome;
  }

  /** `origin` is the stage that this one was made from. Whoever meant to rename it is told that it stays. */
  private store(place: (stages: CustomStage[]) => Shelving, origin?: CustomStage): Shelving {
    let outcome = 'full' as Shelving;
    this.shelf.changeStages((stages) => {
      outcome = place(stages);
      return outcome !== 'full' && 'saved' in outcome ? outcome.stages : stages;
    });
    if (outcome === 'full') this.tell({ kind: 'full', most: CUSTOM_LIMITS.saved });
    else if ('saved' in outcome) {
      const { stages, saved, twin } = outcome;
      const kept = stages.find((stage) => stage !== saved && origin && isSameStage(stage, origin));
      this.tell({ kind: 'saved', name: saved.name, ...(kept && { kept: kept.name }), ...(twin && { twin }) });
    }
    return outcome;
  }
}
