import { CanvasTexture, Color, DoubleSide, type Vector2 } from 'three';
import { Sprites } from './effects/sprites';
import { Layer } from './look/layers';
import type { Weather } from './look/weather';

/** Outlines in CSS pixels, and the width of their dark edge where it isn't `EDGE`. Those that point are drawn pointing right. */
const OUTLINES = {
  up: ['M0 3-6.5 12H6.5Z'],
  down: ['M0 0-7-10H7Z'],
  arrow: ['M12 0-9 11-4 0-9-11Z'],
  drop: ['M14 0 3 8A9 9 0 1 1 3-8Z'],
  crate: ['M16 0 7 6V9H-11V-9H7V-6ZM-6-4V4H2V-4Z'],
  alarm: ['M11 0 1 9V4L6 0 1-4V-9ZM1 0-9 9V4L-4 0-9-4V-9Z'],
  segment: ['M0-6H9V-1H0Z', 4],
  cargo: ['M0-9 7.4-4.9 0-1-7.4-4.9ZM8.1-3.5V4.5L.9 8.5V.5ZM-8.1-3.5V4.5L-.9 8.5V.5Z', 3.6],
} satisfies Record<string, [path: string, edge?: number]>;
export type Badge = keyof typeof OUTLINES;

const NAMES = Object.keys(OUTLINES) as Badge[];
/** Their cells follow the outlines'. */
const GLYPHS = '+0123456789';
const CELLS = NAMES.length + GLYPHS.length;
export const FONT = '600 22px "Barlow Semi Condensed", sans-serif';
/** CSS pixels. */
const EDGE = 3;
const SPACING = 0.5;
/** CSS pixels along a cell of the sheet, and texels to each. */
const CELL = 40;
const FINENESS = 4;

const vertexShader = /* glsl */ `
  uniform vec2 uWindow;
  attribute vec4 place, tint;
  attribute vec2 form;
  varying vec2 vAt;
  varying vec4 vTint;
  void main() {
    vAt = vec2((form.x + 0.5 + position.x) / ${CELLS}.0, 0.5 - position.y);
    vTint = tint;
    vec2 corner = place.xy + mat2(cos(form.y), sin(form.y), -sin(form.y), cos(form.y)) * position.xy * place.w;
    gl_Position = vec4((2.0 * corner / uWindow - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D uBadges;
  varying vec2 vAt;
  varying vec4 vTint;
  void main() {
    vec2 cover = texture2D(uBadges, vAt, -0.5).rg;
    vec3 face = linearToOutputTexel(vTint).rgb;
    gl_FragColor = vTint.a * vec4(mix(vec3(0.07, 0.086, 0.055) * cover.r, face, cover.g), cover.r);
  }`;

const paths: Partial<Record<Badge, Path2D>> = {};

/** Draws a badge at a pen's origin, in its colours. */
export function inkBadge(pen: CanvasRenderingContext2D, badge: Badge): void {
  const [outline, edge = EDGE]: [string, number?] = OUTLINES[badge];
  paths[badge] ??= new Path2D(outline);
  pen.lineWidth = edge;
  pen.stroke(paths[badge]);
  pen.fill(paths[badge]);
}

/** Red is all that a badge covers, and green its face. Returns the width of each glyph. */
function drawSheet(canvas: HTMLCanvasElement): number[] {
  canvas.height = CELL * FINENESS;
  canvas.width = CELLS * canvas.height;
  // Kept off the graphics card, where a reset would blank it.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(FINENESS, FINENESS);
  pen.translate(CELL / 2, CELL / 2);
  Object.assign(pen, { strokeStyle: '#f00', fillStyle: '#ff0', lineJoin: 'round', font: FONT });
  for (const badge of NAMES) {
    inkBadge(pen, badge);
    pen.translate(CELL, 0);
  }
  pen.lineWidth = EDGE;
  return [...GLYPHS].map((glyph, index) => {
    pen.strokeText(glyph, index * CELL, 0);
    pen.fillText(glyph, index * CELL, 0);
    return pen.measureText(glyph).width + SPACING;
  });
}

/** The small flat signs that a fight shows all the time. In the scene they cost one draw, and the 2D canvas stays blank. */
export class Badges extends Sprites<number> {
  private readonly tints = new Map<string, Color>();
  private widths: number[];

  /** `window` is the canvas's size in CSS pixels. */
  constructor(weather: Weather, window: Vector2) {
    super(weather, 200, Layer.badge, fragmentShader);
    const sheet = new CanvasTexture(document.createElement('canvas'));
    this.widths = drawSheet(sheet.image);
    // If the font never comes, the digits stay in the system's.
    void Promise.allSettled([document.fonts.load(FONT, GLYPHS)]).then(() => {
      this.widths = drawSheet(sheet.image);
      sheet.needsUpdate = true;
    });
    const uniforms = { uWindow: { value: window }, uBadges: { value: sheet } };
    this.material.setValues({ uniforms, vertexShader, depthTest: false, side: DoubleSide });
  }

  /** `angle` is in radians, clockwise. */
  pin(badge: Badge, x: number, y: number, colour: string, alpha: number, angle: number, scale: number): void {
    this.paint(NAMES.indexOf(badge), x, y, 0, CELL * scale, this.tintOf(colour), alpha, angle);
  }

  /** Writes a plus sign and digits, centred on their baseline. */
  spell(text: string, x: number, y: number, colour: string, alpha: number): void {
    let left = x;
    for (let at = 0; at < text.length; at++) left -= (this.widths[GLYPHS.indexOf(text.charAt(at))] ?? 0) / 2;
    for (let at = 0; at < text.length; at++) {
      const glyph = GLYPHS.indexOf(text.charAt(at));
      this.paint(NAMES.length + glyph, left, y, 0, CELL, this.tintOf(colour), alpha);
      left += this.widths[glyph] ?? 0;
    }
  }

  private tintOf(colour: string): Color {
    if (!this.tints.has(colour)) this.tints.set(colour, new Color(colour));
    return this.tints.get(colour) as Color;
  }
}
