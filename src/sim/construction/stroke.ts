import { type Brush, isPaint, type Paint, type Piece } from '../../content/construction';
import { CUSTOM_LIMITS, type CustomStage } from '../../content/custom-stage';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { distance, overlap } from '../geometry';
import { moveBeacon, moveGate, moveStart, paint, removeGate } from './edits';
import { footprint, PIECE_SIZE, snap, tilesOf } from './footprint';

/** Tiles between the dabs of a quick stroke. */
const SPACING = 0.5;
/** Tiles that a press on a gate may slip and still remove it. */
const SLIP = 0.7;

export type Refusal = 'taken' | 'gatesFull' | 'lastGate';

/** One press of a brush, and wherever it is then dragged. */
export class Stroke {
  stage: CustomStage;
  /** Why the last point changed nothing. */
  refusal: Refusal | null = null;
  private last: Point;
  private dragged = false;

  constructor(
    private readonly base: CustomStage,
    private readonly brush: Brush,
    private readonly first: Point,
  ) {
    this.stage = base;
    this.last = first;
    this.reach(first);
  }

  reach(at: Point): void {
    const { tool } = this.brush;
    this.dragged ||= distance(this.first, at) > SLIP;
    const outcome = isPaint(tool) ? this.smear(tool, at) : this.carry(tool, snap(at, PIECE_SIZE));
    this.last = at;
    this.refusal = typeof outcome === 'string' ? outcome : null;
    if (typeof outcome !== 'string') this.stage = outcome;
  }

  private smear(tool: Paint, to: Point): CustomStage {
    const { last, brush } = this;
    const dabs = Math.max(1, Math.ceil(distance(last, to) / SPACING));
    const tiles = Array.from({ length: dabs }, (_, dab) => (dab + 1) / dabs)
      .flatMap((share) =>
        footprint(brush, { x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share }),
      )
      .flatMap((middle) => tilesOf(middle, brush.size));
    return paint(this.stage, tiles, Terrain[tool]);
  }

  /** Always from the stage as it was, so that a piece harms nothing that it is only carried over. */
  private carry(piece: Piece, to: Point): CustomStage | Refusal {
    const { base } = this;
    if (piece === 'beacon') return moveBeacon(base, to) ?? 'taken';
    if (piece !== 'gate') return moveStart(base, piece === 'start1' ? 0 : 1, to) ?? 'taken';

    const count = base.gates.length;
    const held = base.gates.findIndex((gate) => overlap(gate, this.first, PIECE_SIZE / 2));
    if (held < 0) return count < CUSTOM_LIMITS.gates ? (moveGate(base, count, to) ?? 'taken') : 'gatesFull';
    if (this.dragged) return moveGate(base, held, to) ?? 'taken';
    return count > 1 ? removeGate(base, held) : 'lastGate';
  }
}
