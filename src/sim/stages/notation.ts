import { type CustomStage, USUAL_BIOME } from '../../content/custom-stage';
import { type Point, type Stage, USUAL_PLACES } from '../../content/stage';

const listed = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** A stage as text. The `gates` and `starts` lines stand only where they differ from the usual places. A siege has no `wave` line. */
export function writeStage(name: number | string, stage: Omit<Stage, 'id'>): string {
  const places = (['gates', 'starts'] as const)
    .filter((name) => listed(stage[name]) !== listed(USUAL_PLACES[name]))
    .map((name) => `${name} ${listed(stage[name])}`);
  const wave = stage.wave.map(([count, kind]) => `${count} ${kind}`).join(', ');
  return [`stage ${name}`, ...(wave ? [`wave ${wave}`] : []), ...places, ...stage.rows].join('\n');
}

/** The same with its own name, and a `biome` line where that is not the usual one. */
export function writeCustomStage(stage: CustomStage): string {
  const text = writeStage(stage.name, stage);
  return stage.biome === USUAL_BIOME ? text : text.replace('\n', `\nbiome ${stage.biome}\n`);
}

export function isSameStage(one: CustomStage, other: CustomStage): boolean {
  return writeCustomStage(one) === writeCustomStage(other);
}
