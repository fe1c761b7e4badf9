import * as v from 'valibot';
import { CUSTOM_LIMITS, type CustomStage } from '../content/custom-stage';
import { isSameStage } from '../sim/stages/notation';
import { STAGE_NAME } from './custom-stage';
import { freeName } from './free-name';

/** `twin` says that it was there already, under the other name that `saved` has. */
export type Shelving = { stages: CustomStage[]; saved: CustomStage; twin?: true } | { clash: CustomStage } | 'full';

/**
 * The saved stages with one more, newest first. It takes the place of a namesake only if that is still the stage
 * `replacing`, so that neither a slip nor another tab's work is ever written over unasked.
 */
export function shelve(stages: readonly CustomStage[], stage: CustomStage, replacing: CustomStage): Shelving {
  const namesake = stages.find(({ name }) => name === stage.name);
  if (namesake && !isSameStage(namesake, replacing) && !isSameStage(namesake, stage)) return { clash: namesake };
  if (!namesake && stages.length >= CUSTOM_LIMITS.saved) return 'full';
  return { stages: [stage, ...stages.filter((other) => other !== namesake)], saved: stage };
}

/** The same, but under a free name where its own is another stage's. One that is there already isn't added again. */
export function shelveBeside(stages: readonly CustomStage[], stage: CustomStage, replacing: CustomStage): Shelving {
  const plain = shelve(stages, stage, replacing);
  if (plain === 'full' || !('clash' in plain)) return plain;
  const twin = stages.find((other) => isSameStage(other, { ...stage, name: other.name }));
  if (twin) return { stages: [twin, ...stages.filter((other) => other !== twin)], saved: twin, twin: true };
  const renamed = { ...stage, name: freeName(stage.name, stages) };
  return shelve(stages, renamed, renamed);
}

/** The saved stages with one renamed in its place. They stay as they are if it has changed, or the name is taken. */
export function rename(stages: readonly CustomStage[], stage: CustomStage, name: string): CustomStage[] {
  const free = stages.every((other) => other.name !== name);
  return stages.map((other) => (free && isSameStage(other, stage) ? { ...stage, name } : other));
}

/** A name as it is kept, or null if it can't be one. */
export function tidyName(typed: string): string | null {
  const { success, output } = v.safeParse(STAGE_NAME, typed);
  return success ? output : null;
}
