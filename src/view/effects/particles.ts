import { Color, Vector3 } from 'three';
import type { Shape, Sprite, Sprites } from './sprites';

export interface Particle<Form extends number = Shape> {
  shape: Form;
  colour: Color;
  at: Vector3;
  /** Tiles a second. It slows in the air. */
  velocity?: Vector3;
  /** Tiles a second, each second, upward. */
  lift?: number;
  /** Seconds. */
  life: number;
  /** Tiles across, at birth and at death. */
  size: readonly [number, number];
  alpha: number;
  angle?: number;
}

/** Share of its speed that a particle loses each second, as a rate. */
const DRAG = 3;

const STILL = new Vector3();

/** Where each of a particle's figures is among its own. Those of a place, a velocity and a colour take three places. Its size is its last. */
const [AT, VELOCITY, COLOUR, SHAPE, LIFT, LIFE, AGE, GROWTH, SIZE, ALPHA, ANGLE, STRIDE] = [
  0, 3, 6, 9, 10, 11, 12, 13, 14, 15, 16, 17,
];

const sprite: Sprite<number> = { shape: 0, at: new Vector3(), size: 0, colour: new Color(), alpha: 0, angle: 0 };

/** Sprites that live for a while and fade. When there are too many, the oldest go first. */
export class Particles<Form extends number = Shape> {
  /** The living, oldest first. As objects they would lie all over memory, and take several times as long to go through. */
  private readonly figures: Float64Array;
  /** How much of it they fill. */
  private end = 0;

  constructor(capacity: number) {
    this.figures = new Float64Array(capacity * STRIDE);
  }

  /** The share of its capacity that is free. */
  get room(): number {
    return 1 - this.end / this.figures.length;
  }

  clear(): void {
    this.end = 0;
  }

  /** Copies all that it is given. */
  emit({ shape, colour, at, velocity = STILL, lift = 0, life, size, alpha, angle = 0 }: Particle<Form>): void {
    const { figures } = this;
    if (this.end === figures.length) figures.copyWithin(0, STRIDE);
    else this.end += STRIDE;
    const own = this.end - STRIDE;
    at.toArray(figures, own + AT);
    velocity.toArray(figures, own + VELOCITY);
    colour.toArray(figures, own + COLOUR);
    figures[own + SHAPE] = shape;
    figures[own + LIFT] = lift;
    figures[own + LIFE] = life;
    figures[own + AGE] = 0;
    figures[own + GROWTH] = size[1] - size[0];
    figures[own + SIZE] = size[1];
    figures[own + ALPHA] = alpha;
    figures[own + ANGLE] = angle;
  }

  advance(elapsed: number): void {
    const { figures } = this;
    const drag = Math.max(0, 1 - DRAG * elapsed);
    let own = 0;
    for (let from = 0; from < this.end; from += STRIDE) {
      const age = (figures[from + AGE] as number) + elapsed;
      if (age >= (figures[from + LIFE] as number)) continue;
      if (own < from) figures.copyWithin(own, from, from + STRIDE);
      figures[own + AGE] = age;
      for (let axis = 0; axis < 3; axis++) {
        const speed =
          drag *
          ((figures[own + VELOCITY + axis] as number) + (axis === 1 ? (figures[own + LIFT] as number) * elapsed : 0));
        figures[own + VELOCITY + axis] = speed;
        figures[own + AT + axis] = (figures[own + AT + axis] as number) + speed * elapsed;
      }
      own += STRIDE;
    }
    this.end = own;
  }

  paint(canvas: Sprites<Form>): void {
    const { figures } = this;
    for (let own = 0; own < this.end; own += STRIDE) {
      const spent = (figures[own + AGE] as number) / (figures[own + LIFE] as number);
      const left = 1 - spent;
      sprite.shape = figures[own + SHAPE] as Form;
      sprite.at.fromArray(figures, own + AT);
      sprite.size = (figures[own + SIZE] as number) - (figures[own + GROWTH] as number) * left * left * left;
      sprite.colour.fromArray(figures, own + COLOUR);
      sprite.alpha = (figures[own + ALPHA] as number) * (1 - spent * spent);
      sprite.angle = figures[own + ANGLE] as number;
      canvas.stamp(sprite as Sprite<Form>);
    }
  }
}
