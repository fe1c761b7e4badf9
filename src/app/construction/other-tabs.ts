import type { CustomStage } from '../../content/custom-stage';
import { isSameStage } from '../../sim/stages/notation';
import type { Draft } from '../../storage/draft';
import type { Workbench } from './workbench';

// What another tab does reaches the bench as it would have if it had been done here: a change is a step that can be
// undone, and saving or renaming is none.

const isAlike = (one: CustomStage, other: CustomStage): boolean => isSameStage({ ...one, name: other.name }, other);

/** Takes up another tab's draft. `saved` are the profile's stages. */
export function adoptDraft(bench: Workbench, theirs: Draft, saved: readonly CustomStage[]): void {
  const ours = bench.draft.value;
  const wasSaved = isAlike(ours.stage, theirs.base) && saved.some((stage) => isSameStage(stage, theirs.base));
  if (wasSaved && !isSameStage(ours.base, theirs.base)) bench.markSaved(theirs.base);
  const { stage, base } = bench.draft.value;
  if (!isSameStage(theirs.base, base)) bench.replace(theirs);
  // Steps that hold the very same base are saved together.
  else if (!isSameStage(theirs.stage, stage)) bench.replace({ stage: theirs.stage, base });
}

/** Finds the saved stages that have only changed their names, and has the bench's steps follow them. */
export function followRenames(bench: Workbench, before: readonly CustomStage[], now: readonly CustomStage[]): void {
  const isMissingFrom = (stages: readonly CustomStage[]) => (stage: CustomStage) =>
    stages.every(({ name }) => name !== stage.name);
  const arrived = now.filter(isMissingFrom(before));
  for (const old of before.filter(isMissingFrom(now))) {
    const renamed = arrived.find((stage) => isAlike(old, stage));
    if (renamed) bench.markRenamed(old, renamed);
  }
}
