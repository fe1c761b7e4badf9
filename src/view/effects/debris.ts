import { type Color, Object3D, type Vector3 } from 'three';
import { Batch } from '../batch';
import { houseMaterial } from '../look/house';
import type { Weather } from '../look/weather';
import { chunk } from '../models/ruins';

interface Chunk {
  at: Vector3;
  velocity: Vector3;
  size: number;
  colour: Color;
  spin: number;
  /** Seconds left. */
  life: number;
}

const CAPACITY = 240;
/** Tiles a second, each second. */
const GRAVITY = 16;
/** The share of its speed that a chunk keeps at a bounce. */
const BOUNCE = 0.42;
const LIFE = 2.6;

const pose = new Object3D();

/** Chunks that fly, bounce, lie still and shrink away. */
export class Debris {
  readonly batch: Batch;
  private chunks: Chunk[] = [];

  constructor(weather: Weather) {
    this.batch = new Batch(chunk(), houseMaterial(weather, { snow: 0 }), CAPACITY);
  }

  clear(): void {
    this.chunks = [];
  }

  toss(at: Vector3, velocity: Vector3, size: number, colour: Color): void {
    if (this.chunks.length === CAPACITY) this.chunks.shift();
    this.chunks.push({ at, velocity, size, colour, spin: velocity.x * 9, life: LIFE });
  }

  advance(elapsed: number): void {
    for (const piece of this.chunks) {
      const { at, velocity, size } = piece;
      piece.life -= elapsed;
      piece.spin += Math.sqrt(velocity.x ** 2 + velocity.z ** 2) * elapsed * 5;
      velocity.y -= GRAVITY * elapsed;
      at.addScaledVector(velocity, elapsed);
      if (at.y > size / 2) continue;
      at.y = size / 2;
      velocity.multiplyScalar(BOUNCE).y = Math.abs(velocity.y);
    }
    while (this.chunks[0] && this.chunks[0].life <= 0) this.chunks.shift();
  }

  update(): void {
    this.batch.empty();
    for (const { at, size, colour, spin, life } of this.chunks) {
      pose.position.copy(at);
      pose.rotation.set(spin, spin * 0.7, 0, 'YXZ');
      pose.scale.setScalar(size * Math.min(1, life * 2));
      this.batch.put(pose, colour);
    }
  }
}
