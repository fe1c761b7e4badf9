import { Color, Group, PointLight, Vector3 } from 'three';
import type { Point } from '../../content/stage';
import { createDice } from '../dice';
import type { Weather } from '../look/weather';
import { Debris } from './debris';
import { Particles } from './particles';
import { type Canvases, Shape } from './sprites';

export const FIRE = new Color('#ff5a12');
export const SPARK = new Color('#ffd98a');
export const SMOKE = new Color('#3d3835');
const SCORCH = new Color('#15110e');
const SCRAP = new Color('#3b3a3c');
/** A light this faint changes no pixel, so it is put out. */
const UNSEEN = 0.002;

export const above = (point: Point, height: number): Vector3 => new Vector3(point.x, height, point.y);

/** The vocabulary of effects: sparks, smoke, fire, rubble and marks, and the one light that flashes with them. */
export class Bursts extends Group {
  readonly air = new Particles(900);
  readonly marks = new Particles(1100);
  readonly dice = createDice('effects');
  private readonly debris: Debris;
  private readonly light = new PointLight('#ffa851', 0, 9);

  constructor(weather: Weather) {
    super();
    this.debris = new Debris(weather);
    this.add(this.debris.batch, this.light);
  }

  reset(): void {
    for (const part of [this.air, this.marks, this.debris]) part.clear();
    this.light.intensity = 0;
  }

  advance(elapsed: number): void {
    this.air.advance(elapsed);
    this.marks.advance(elapsed);
    this.debris.advance(elapsed);
    this.light.intensity = this.light.intensity < UNSEEN ? 0 : this.light.intensity * Math.exp(-elapsed * 11);
  }

  update({ air, ground }: Canvases): void {
    this.marks.paint(ground);
    this.air.paint(air);
    this.debris.update();
  }

  flash(at: Vector3, size: number, colour: Color = SPARK): void {
    this.air.emit({
      shape: Shape.glow,
      colour,
      at,
      life: 0.14,
      size: [size * 1.5, size * 1.9],
      alpha: 0.7,
    });
    this.air.emit({
      shape: Shape.star,
      colour,
      at,
      life: 0.1,
      size: [size * 1.4, size],
      alpha: 1.5,
      angle: this.dice(0, 3),
    });
    if (size * 6 < this.light.intensity) return;
    this.light.position.copy(at).y += 0.7;
    this.light.intensity = size * 6;
  }

  sparks(at: Vector3, count: number, speed: number, colour: Color = SPARK): void {
    for (let i = 0; i < count; i++) {
      const velocity = this.scatter(speed);
      this.air.emit({
        shape: Shape.shade,
        colour,
        at,
        velocity,
        lift: -9,
        life: this.dice(0.2, 0.55),
        size: [0.13, 0.03],
        alpha: 1.3,
      });
    }
  }

  puffs(at: Vector3, count: number, size: number, colour: Color, life: number, alpha: number = 0.5): void {
    for (let i = 0; i < count; i++) {
      this.air.emit({
        shape: Shape.puff,
        colour,
        at,
        velocity: this.scatter(size * 1.6),
        lift: 2.6,
        life: life * this.dice(0.7, 1.2),
        size: [size * 0.4, size * this.dice(0.9, 1.4)],
        alpha,
        angle: this.dice(0, 6),
      });
    }
  }

  flames(at: Vector3, count: number, size: number, speed: number = size * 3): void {
    for (let i = 0; i < count; i++) {
      this.air.emit({
        shape: Shape.flame,
        colour: FIRE,
        at,
        velocity: this.scatter(speed),
        lift: 5,
        life: this.dice(0.25, 0.55),
        size: [size * 0.6, size * this.dice(0.8, 1.3)],
        alpha: 1,
        angle: this.dice(0, 6),
      });
    }
  }

  rubble(at: Vector3, count: number, speed: number, colour: Color): void {
    for (let i = 0; i < count; i++) {
      const velocity = this.scatter(speed);
      this.debris.toss(at.clone(), velocity.setY(velocity.y + speed * 0.7), this.dice(0.07, 0.18), colour);
    }
  }

  ripple(point: Point, size: number, colour: Color): void {
    this.marks.emit({ shape: Shape.ring, colour, at: above(point, 0.06), life: 0.45, size: [0.6, size], alpha: 0.9 });
  }

  explosion(point: Point, size: number): void {
    const at = above(point, 0.6);
    this.puffs(above(point, 1.1), 6, size * 1.6, SMOKE, 1.1, 0.26);
    this.flames(at, 5, size * 1.7);
    this.flames(at, 14, size * 0.85, size * 8);
    this.flash(at, size * 2.4);
    this.sparks(at, 28, size * 15);
    this.rubble(at, 12, 6, SCRAP);
    this.marks.emit({
      shape: Shape.puff,
      colour: SCORCH,
      at: above(point, 0.015),
      life: 22,
      size: [size * 3, size * 3],
      alpha: 0.7,
      angle: this.dice(0, 6),
    });
    this.marks.emit({
      shape: Shape.glow,
      colour: FIRE,
      at: above(point, 0.06),
      life: 0.35,
      size: [size * 2, size * 5],
      alpha: 0.8,
    });
  }

  /** A velocity in any direction but down. */
  private scatter(speed: number): Vector3 {
    return new Vector3(this.dice(-1, 1), this.dice(0, 1), this.dice(-1, 1)).setLength(speed * this.dice(0.35, 1));
  }
}
