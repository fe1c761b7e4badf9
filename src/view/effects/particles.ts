import { type Color, MathUtils, type Vector3 } from 'three';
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

/** Sprites that live for a while and fade. When there are too many, the oldest go first. */
export class Particles<Form extends number = Shape> {
  private live: (Particle<Form> & { age: number })[] = [];

  constructor(private readonly capacity: number) {}

  /** The share of its capacity that is free. */
  get room(): number {
    return 1 - this.live.length / this.capacity;
  }

  clear(): void {
    this.live = [];
  }

  emit(particle: Particle<Form>): void {
    if (this.live.length === this.capacity) this.live.shift();
    this.live.push({ ...particle, age: 0 });
  }

  advance(elapsed: number): void {
    let kept = 0;
    for (const particle of this.live) {
      particle.age += elapsed;
      if (particle.age >= particle.life) continue;
      this.live[kept++] = particle;
      if (!particle.velocity) continue;
      particle.velocity.y += (particle.lift ?? 0) * elapsed;
      particle.at.addScaledVector(particle.velocity.multiplyScalar(Math.max(0, 1 - DRAG * elapsed)), elapsed);
    }
    this.live.length = kept;
  }

  paint(canvas: Sprites<Form>): void {
    for (const { shape, colour, at, life, age, size, alpha, angle } of this.live) {
      const spent = age / life;
      const across = MathUtils.lerp(size[0], size[1], 1 - (1 - spent) ** 3);
      canvas.paint(shape, at.x, at.y, at.z, across, colour, alpha * (1 - spent * spent), angle);
    }
  }
}
