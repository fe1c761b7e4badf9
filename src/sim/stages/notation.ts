import { type Point, type Stage, USUAL_PLACES } from '../../content/stage';

const listed = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** A stage as text. The `gates` and `starts` lines stand only where they differ from the usual places. A siege has no `wave` line. */
export function writeStage(name: number | string, stage: Stage): string {
  const places = (['gates', 'starts'] as const)
    .filter((name) => listed(stage[name]) !== listed(USUAL_PLACES[name]))
    .map((name) => `${name} ${listed(stage[name])}`);
  const wave = stage.wave.map(([count, kind]) => `${count} ${kind}`).join(', ');
  return [`stage ${name}`, ...(wave ? [`wave ${wave}`] : []), ...places, ...stage.rows].join('\n');
}
