import type { Color } from 'three';
import type { Point } from '../../content/stage';
import { Shape } from '../effects/sprites';
import type { Easel } from './paint/easel';
import { STEAM, WHITE } from './paint/inks';
import { Mark, RIM } from './paint/marks';

/** Seconds. */
const LIFE = 0.65;
const MOST = 40;

export type FlourishName =
  'built' | 'levelled' | 'sold' | 'wave' | 'mended' | 'doused' | 'executed' | 'caught' | 'sank';

interface Flourish {
  name: FlourishName;
  x: number;
  y: number;
  z: number;
  /** Tiles. */
  radius: number;
  ink: Color;
  age: number;
}

/** `spent` goes from 0 to 1 over its life, and `out` does so fast at first. */
type Look = (flourish: Flourish, spent: number, out: number, easel: Easel) => void;

const wave: Look = ({ x, y, z, radius, ink }, spent, out, { marks }) =>
  marks.paint(Mark.wave, x, y, z, 2 * radius * out + RIM, ink, 1 - spent);

const dust: Look = ({ x, y, z }, spent, out, { air }) => {
  for (let i = 0; i < 9; i++) {
    const reach = 0.8 + 0.7 * out;
    air.paint(
      Shape.puff,
      x + Math.sin(i * 0.7) * reach,
      y + 0.3 * out,
      z + Math.cos(i * 0.7) * reach,
      0.7 + 0.6 * out,
      STEAM,
      0.6 * (1 - spent),
      i,
    );
  }
};

const sparkle: Look = ({ x, y, z, ink }, spent, out, { strokes, air }) => {
  for (let i = 0; i < 7; i++) {
    const [east, south] = [x + Math.sin(i * 0.9) * 0.85, z + Math.cos(i * 0.9) * 0.85];
    const top = y + out * (1.7 + (i % 3) * 0.45);
    strokes.moveTo(east, Math.max(y, top - 1.3), south);
    strokes.lineTo(east, top, south, 0.16, ink, 1 - spent, 0);
    air.paint(Shape.star, east, top, south, 0.8, ink, 2 * (1 - spent));
  }
};

const LOOKS: Record<FlourishName, readonly Look[]> = {
  built: [wave, dust],
  levelled: [wave, sparkle],
  sold: [dust, sparkle],
  wave: [wave],
  mended: [
    ({ x, y, z, radius, ink }, spent, out, { marks, signs }) => {
      marks.paint(Mark.wave, x, y, z, 2 * radius * out + RIM, ink, 0.5 * (1 - spent));
      signs.paint(Mark.plus, x, 1.2 + out, z, 1, ink, 2 * (1 - spent));
    },
  ],
  doused: [
    ({ x, y, z, radius, ink }, spent, out, { signs, air }) => {
      const [reach, left] = [radius * out, 1.6 * (1 - spent)];
      signs.paint(Mark.wave, x, y, z, 2 * reach + RIM, ink, left);
      for (let i = 0; i < 16; i++) {
        const angle = (i * Math.PI) / 8;
        air.paint(Shape.puff, x + Math.sin(angle) * reach, 1, z + Math.cos(angle) * reach, 1 + out, ink, 0.5 * left, i);
      }
    },
  ],
  sank: [
    ({ x, y, z, radius, ink }, spent, out, { marks, air }) => {
      air.paint(Shape.shade, x, y, z, 2 * radius, ink, 2 * (1 - spent));
      marks.paint(Mark.ring, x, y, z, 2 * radius * out + RIM, WHITE, 2 * (1 - spent));
      const height = 7 * spent * (1 - spent);
      for (let i = 0; i < 8; i++) {
        const [angle, reach] = [(i * Math.PI) / 4, 0.4 + spent];
        air.paint(
          Shape.bubble,
          x + Math.sin(angle) * reach,
          height,
          z + Math.cos(angle) * reach,
          0.45,
          WHITE,
          2 * (1 - spent),
        );
      }
    },
  ],
  executed: [
    ({ x, z, ink }, spent, out, { signs }) =>
      signs.paint(Mark.breach, x, 0.6, z, 3.4 - 1.6 * out, ink, 2 * (1 - spent), Math.PI / 4),
  ],
  // It springs clear of the magnet, which is of the disc's own colour.
  caught: [
    ({ x, z, ink }, spent, out, { signs }) => {
      const [height, left] = [1.2 + 1.6 * out, 3 * (1 - spent)];
      signs.paint(Mark.saw, x, height, z, 1.5, ink, left, out * 4);
      signs.paint(Mark.cross, x, height, z, 1.4, WHITE, left);
    },
  ],
};

/** Brief signs of what has just happened. They run on in a pause, since towers can be built then. */
export class Flourishes {
  private readonly live: Flourish[] = [];

  clear(): void {
    this.live.length = 0;
  }

  add(name: FlourishName, { x, y: z }: Point, y: number, radius: number, ink: Color): void {
    if (this.live.length === MOST) this.live.shift();
    this.live.push({ name, x, y, z, radius, ink, age: 0 });
  }

  /** Says whether there was any to move. */
  advance(elapsed: number): boolean {
    const moved = this.live.length > 0;
    for (const flourish of this.live) flourish.age += elapsed;
    while (this.live[0] && this.live[0].age >= LIFE) this.live.shift();
    return moved;
  }

  update(easel: Easel): void {
    for (const flourish of this.live) {
      const spent = flourish.age / LIFE;
      for (const look of LOOKS[flourish.name]) look(flourish, spent, 1 - (1 - spent) ** 3, easel);
    }
  }
}
