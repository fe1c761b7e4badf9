import { batch, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { CustomStage } from '../../content/custom-stage';
import { DRAFT_KEY, type DraftStore } from '../../storage/draft';
import { adoptDraft, followRenames } from './other-tabs';
import type { Workbench } from './workbench';

/** Stores each change of the draft, and takes up those of other tabs. */
export function keepDraft(bench: Workbench, store: DraftStore, saved: ReadonlySignal<readonly CustomStage[]>): void {
  let stored = bench.draft.value;
  effect(() => {
    const draft = bench.draft.value;
    if (draft !== stored) untracked(() => store.write(draft));
    stored = draft;
  });
  // A tab that has slept would otherwise store its old draft over a newer one.
  const withoutStoring = (change: () => void): void =>
    batch(() => {
      const upToDate = stored === bench.draft.value;
      change();
      if (upToDate) stored = bench.draft.value;
    });

  let known = saved.value;
  saved.subscribe((now) => {
    withoutStoring(() => followRenames(bench, known, now));
    known = now;
  });
  addEventListener('storage', ({ key }) => {
    const theirs = key === DRAFT_KEY && store.read();
    if (theirs) withoutStoring(() => adoptDraft(bench, theirs, saved.value));
  });
}
