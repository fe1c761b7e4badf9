import { type Camera, Vector3 } from 'three';
import { DANGER_COLOUR, LAMP_COLOUR } from '../content/colours';
import type { Point } from '../content/stage';
import { SUPPLY_COLOURS } from '../content/supplies';
import type { GameEvent } from '../sim/events';
import type { Game } from '../sim/state';
import { type Badge, type Badges, FONT, inkBadge } from './badges';
import { type Box, WHOLE_WINDOW } from './board';
import type { Rect } from './layout';

export const INK = '#12160e';
/** Seconds. */
const POP_LIFE = 1.1;
/** CSS pixels from the window's edge to a marker. */
const MARKER_INSET = 22;
/** A scene with less than this share of the screen's resolution would blur a badge. */
const SHARP = 0.65;
const POP_COLOUR = '#fff3c9';

/** Flat signs over the picture: scores where they were earned, markers for what is off screen, and a pen for others. */
export class Overlay {
  /** Markers stop short of these, which would hide them. */
  covers: readonly Rect[] = [];
  /** Markers keep to its edge instead of the window's. */
  clear: Box | null = null;
  private readonly context: CanvasRenderingContext2D;
  /** Whether the pen has been taken since the last wipe. A blank canvas is left alone, and costs the browser nothing. */
  private inked = false;
  private pops: { at: Point; text: string; age: number }[] = [];
  /** Where the last point that was projected is, in CSS pixels. */
  readonly seen = new Vector3();
  private readonly probe = new Vector3();
  private sharp = true;
  private width = 1;
  private height = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    readonly badges: Badges,
  ) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  get pen(): CanvasRenderingContext2D {
    this.inked = true;
    return this.context;
  }

  resize(width: number, height: number, pixelRatio: number, scenePixelRatio: number): void {
    this.sharp = scenePixelRatio >= SHARP * pixelRatio;
    this.width = width;
    this.height = height;
    this.canvas.width = width * pixelRatio;
    this.canvas.height = height * pixelRatio;
    this.pen.scale(pixelRatio, pixelRatio);
    this.pen.strokeStyle = INK;
    this.pen.lineJoin = 'round';
    this.pen.lineWidth = 3;
    this.pen.textAlign = 'center';
    this.pen.font = FONT;
  }

  reset(): void {
    this.pops = [];
  }

  notice(event: GameEvent): void {
    if ('points' in event && event.points > 0) this.pops.push({ at: event.at, text: `+${event.points}`, age: 0 });
  }

  advance(elapsed: number): void {
    if (this.pops.length === 0) return;
    for (const pop of this.pops) pop.age += elapsed;
    while (this.pops[0] && this.pops[0].age > POP_LIFE) this.pops.shift();
  }

  wipe(): void {
    this.badges.wipe();
    if (!this.inked) return;
    this.inked = false;
    this.context.clearRect(0, 0, this.width, this.height);
    // For a frame that holds only a clear, Chromium may show an earlier one. This unseen dot prevents it.
    this.context.fillStyle = '#00000001';
    this.context.fillRect(0, 0, 1, 1);
  }

  draw(game: Game, time: number): void {
    for (const supply of game.supplies) this.marker(supply, SUPPLY_COLOURS[supply.kind], 'drop');
    if (game.beacon.alarm > 0) this.marker(game.beacon, Math.sin(time * 12) > 0 ? LAMP_COLOUR : DANGER_COLOUR, 'alarm');

    if (this.pops.length === 0) return;
    for (const { at, text, age } of this.pops) {
      if (!this.project(at, 1.4 + age * 1.2)) continue;
      const { x, y } = this.seen;
      const alpha = Math.min(1, 3 * (1 - age / POP_LIFE));
      if (this.showsInScene(x, y)) {
        this.badges.spell(text, x, y, POP_COLOUR, alpha);
        continue;
      }
      const pen = this.dip(x, y, POP_COLOUR, alpha);
      pen.strokeText(text, 0, 0);
      pen.fillText(text, 0, 0);
      pen.restore();
    }
  }

  /** Shows a badge in the scene, or with the pen where it would be blurred or covered there. `angle` is in radians, clockwise. */
  pin(
    badge: Badge,
    x: number,
    y: number,
    colour: string,
    alpha: number = 1,
    angle: number = 0,
    scale: number = 1,
  ): void {
    if (this.showsInScene(x, y)) {
      this.badges.pin(badge, x, y, colour, alpha, angle, scale);
      return;
    }
    const pen = this.dip(x, y, colour, alpha);
    pen.rotate(angle);
    pen.scale(scale, scale);
    inkBadge(pen, badge);
    pen.restore();
  }

  /** Leaves the point's place in CSS pixels in `seen`, and says whether that is on screen. `lift` is tiles up the screen. */
  project(point: Point, height: number, lift: number = 0): boolean {
    const { seen, camera } = this;
    const behind = seen.set(point.x, height, point.y).applyMatrix4(camera.matrixWorldInverse).z > 0;
    seen.y += lift;
    seen.applyMatrix4(camera.projectionMatrix).multiplyScalar(behind ? -1 : 1);
    const visible = !behind && Math.abs(seen.x) <= 1 && Math.abs(seen.y) <= 1;
    seen.set(((1 + seen.x) * this.width) / 2, ((1 - seen.y) * this.height) / 2, 0);
    return visible;
  }

  /** Radians from the middle of the window to the last point that was projected. */
  bearing(): number {
    return Math.atan2(this.seen.y - this.height / 2, this.seen.x - this.width / 2);
  }

  /** CSS pixels across one tile at a place. */
  scaleAt(at: Point): number {
    return ((this.camera.projectionMatrix.elements[5] ?? 1) * this.height) / 2 / this.depthOf(at);
  }

  /** Tiles from the camera to a place, the way that it looks. */
  depthOf({ x, y }: Point): number {
    return -this.probe.set(x, 0, y).applyMatrix4(this.camera.matrixWorldInverse).z;
  }

  /** A small arrowhead that points at the last projected point. */
  pointer(colour: string, way: 'up' | 'down', alpha: number = 1): void {
    this.pin(way, Math.round(this.seen.x), Math.round(this.seen.y), colour, alpha);
  }

  /** Points at something that is off screen or under the HUD, from as near as it can, and says whether it had to. */
  marker(at: Point, colour: string, shape: Badge): boolean {
    const { seen, width, height } = this;
    if (this.project(at, 0.5) && !this.isCovered(seen.x, seen.y, 0)) return false;
    const box = this.clear ?? WHOLE_WINDOW;
    const middleX = ((1 + box.x) * width) / 2;
    const middleY = ((1 - box.y) * height) / 2;
    const x = seen.x - middleX;
    const y = seen.y - middleY;
    let reach = Math.min(
      ((box.halfWidth * width) / 2 - MARKER_INSET) / Math.abs(x),
      ((box.halfHeight * height) / 2 - MARKER_INSET) / Math.abs(y),
    );
    const insetX = x < 0 ? -MARKER_INSET : MARKER_INSET;
    const insetY = y < 0 ? -MARKER_INSET : MARKER_INSET;
    for (let index = 0; index < this.covers.length; index++) {
      const { left, right, top, bottom } = this.covers[index] as Rect;
      // Where the line from the middle enters the cover's column and its row, and where it leaves either.
      const enters = Math.max(
        ((x < 0 ? right : left) - insetX - middleX) / x,
        ((y < 0 ? bottom : top) - insetY - middleY) / y,
      );
      const leaves = Math.min(
        ((x < 0 ? left : right) + insetX - middleX) / x,
        ((y < 0 ? top : bottom) + insetY - middleY) / y,
      );
      if (enters > 0 && enters < leaves) reach = Math.min(reach, enters);
    }
    const scale = shape === 'alarm' ? 1.7 : 1;
    this.pin(shape, middleX + x * reach, middleY + y * reach, colour, 1, Math.atan2(y, x), scale);
    return true;
  }

  private showsInScene(x: number, y: number): boolean {
    return this.sharp && !this.isCovered(x, y, MARKER_INSET - 1);
  }

  /** Whether a part of the console lies over a point, or within `margin` CSS pixels of it. */
  isCovered(x: number, y: number, margin: number): boolean {
    for (let index = 0; index < this.covers.length; index++) {
      const { left, right, top, bottom } = this.covers[index] as Rect;
      if (Math.max(left - x, x - right, top - y, y - bottom) < margin) return true;
    }
    return false;
  }

  /** The pen, at a place and in a colour until it is restored. */
  private dip(x: number, y: number, colour: string, alpha: number): CanvasRenderingContext2D {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.fillStyle = colour;
    pen.globalAlpha = alpha;
    return pen;
  }
}
