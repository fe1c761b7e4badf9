import { Color, Group, MathUtils, Plane, type Scene, Vector3 } from 'three';
import { type Brush, SWATCH_COLUMNS } from '../../content/construction';
import type { Point } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import type { Warning } from '../../sim/construction/warnings';
import type { Game } from '../../sim/state';
import type { Subject } from '../camera';
import { MIDDLE } from '../land/relief';
import type { Backstage, BoardLayer } from '../mode-layer';
import { PALETTES } from '../palettes';
import { rayThrough } from '../pointer-ray';
import { Grid } from './grid';
import { corner, signBrush, signPlaces, signWarnings } from './signs';
import { seatSwatches } from './swatches';

const GROUND = new Plane(new Vector3(0, 1, 0));
/** CSS pixels from a gate, or from its number, within which a pointer has hold of it. */
const GRIP = 16;

/** What the editor shows over its stage. */
export interface Markings {
  brush: Brush;
  cursor: Point | null;
  warnings: readonly Warning[];
}

/** Frames the stage in the editor like a board, and marks it. */
export class ConstructionLayer extends Group implements BoardLayer {
  readonly mostScenery = 1;
  /** The game that stands for the stage. */
  model: Game | null = null;
  /** Null while a stage is only looked at. */
  markings: Markings | null = null;
  private gaze: Point = { x: MIDDLE, y: MIDDLE };
  private readonly grid = new Grid();
  private studio: Scene | undefined;

  constructor(private readonly backstage: Backstage) {
    super();
    this.add(this.grid);
  }

  shows(game: Game): game is Game {
    return game === this.model;
  }

  update({ stage }: Game): void {
    this.grid.visible = this.markings !== null;
    this.grid.suit(stage.biome);
  }

  sign({ stage }: Game, time: number): void {
    const { overlay, stillness } = this.backstage;
    if (!this.markings) return;
    const { brush, cursor, warnings } = this.markings;
    overlay.pen.save();
    signBrush(brush, cursor, overlay);
    signWarnings(warnings, stillness.matches ? 0 : time, overlay);
    signPlaces(stage, overlay);
    overlay.pen.restore();
  }

  subjects(): Subject[] {
    return [{ ...this.gaze, facing: 'north' }];
  }

  /** Where a camera that is zoomed in slides to. */
  gazeAt({ x, y }: Point): void {
    this.gaze = { x: MathUtils.clamp(x, 0, FIELD_SIZE), y: MathUtils.clamp(y, 0, FIELD_SIZE) };
  }

  gazeAside(x: number, y: number): void {
    this.gazeAt({ x: this.gaze.x + x, y: this.gaze.y + y });
  }

  /** The ground under a point of the window, as last drawn. It may lie outside the field, and the sky has none. */
  groundUnder(clientX: number, clientY: number): Point | null {
    const hit = rayThrough(this.backstage, clientX, clientY).intersectPlane(GROUND, new Vector3());
    return hit && { x: hit.x, y: hit.z };
  }

  /** The nearest gate within grip of a point of the window. On a phone a gate is far smaller than a finger. */
  gateUnder(clientX: number, clientY: number): Point | undefined {
    const { overlay, canvas } = this.backstage;
    const { left, top } = canvas.getBoundingClientRect();
    const away = (at: Point): number =>
      overlay.project(at, 0) ? Math.hypot(left + overlay.seen.x - clientX, top + overlay.seen.y - clientY) : Infinity;
    const gap = (gate: Point): number => Math.min(away(gate), away(corner(gate)));
    return this.model?.stage.gates.filter((gate) => gap(gate) <= GRIP).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** Raises a little dust where something was put down. */
  stir({ x, y }: Point, size: number): void {
    const { bursts, stillness } = this.backstage;
    if (!this.model || stillness.matches) return;
    const dust = new Color(PALETTES[this.model.stage.biome].dust);
    bursts.puffs(new Vector3(x, 0.3, y), 2, 0.5 + 0.4 * size, dust, 0.45, 0.3);
  }

  /** The URL of a sheet of `SWATCHES`. */
  drawSwatches(): string {
    this.studio ??= seatSwatches(this.backstage.wardrobe);
    return this.backstage.drawSheet(this.studio, SWATCH_COLUMNS);
  }

  // Nothing fights here, and nothing moves but by the player's hand.
  open(): void {}
  observe(): void {}
  advance(): void {}
  answer = (): boolean => false;
  sway = (): undefined => undefined;
  foesOf = (): never[] => [];
  sightingOf = (): undefined => undefined;
}
