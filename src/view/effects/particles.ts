import { Color, MathUtils, Vector3 } from 'three';
import type { Shape, Sprites } from './sprites';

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

/** A particle in flight. They are used again and all have one layout, so that a frame makes no garbage. */
class Mote<Form extends number> {
  shape = 0 as Form;
  readonly colour = new Color();
  readonly at = new Vector3();
  readonly velocity = new Vector3();
  lift = 0;
  life = 0;
  age = 0;
  firstSize = 0;
  lastSize = 0;
  alpha = 0;
  angle = 0;

  become({ shape, colour, at, velocity = STILL, lift = 0, life, size, alpha, angle = 0 }: Particle<Form>): void {
    this.shape = shape;
    this.colour.copy(colour);
    this.at.copy(at);
    this.velocity.copy(velocity);
    this.lift = lift;
    this.life = life;
    this.age = 0;
    this.firstSize = size[0];
    this.lastSize = size[1];
    this.alpha = alpha;
    this.angle = angle;
  }
}

/** Sprites that live for a while and fade. When there are too many, the oldest go first. */
export class Particles<Form extends number = Shape> {
  /** The living, oldest first, and then the spare. */
  private readonly motes: Mote<Form>[];
  private living = 0;

  constructor(capacity: number) {
    this.motes = Array.from({ length: capacity }, () => new Mote());
  }

  /** The share of its capacity that is free. */
  get room(): number {
    return 1 - this.living / this.motes.length;
  }

  clear(): void {
    this.living = 0;
  }

  /** Copies all that it is given. */
  emit(particle: Particle<Form>): void {
    const { motes } = this;
    if (this.living === motes.length) motes.push(motes.shift() as Mote<Form>);
    else this.living++;
    motes[this.living - 1]?.become(particle);
  }

  advance(elapsed: number): void {
    const { motes } = this;
    const drag = Math.max(0, 1 - DRAG * elapsed);
    let kept = 0;
    for (let index = 0; index < this.living; index++) {
      const mote = motes[index] as Mote<Form>;
      mote.age += elapsed;
      if (mote.age >= mote.life) continue;
      motes[index] = motes[kept] as Mote<Form>;
      motes[kept++] = mote;
      mote.velocity.y += mote.lift * elapsed;
      mote.at.addScaledVector(mote.velocity.multiplyScalar(drag), elapsed);
    }
    this.living = kept;
  }

  paint(canvas: Sprites<Form>): void {
    for (let index = 0; index < this.living; index++) {
      const { shape, colour, at, life, age, firstSize, lastSize, alpha, angle } = this.motes[index] as Mote<Form>;
      const spent = age / life;
      const left = 1 - spent;
      const across = MathUtils.lerp(firstSize, lastSize, 1 - left * left * left);
      canvas.paint(shape, at.x, at.y, at.z, across, colour, alpha * (1 - spent * spent), angle);
    }
  }
}
