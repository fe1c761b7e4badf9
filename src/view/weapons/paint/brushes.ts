import { type Color, Group, MathUtils, Vector3 } from 'three';
import type { Point } from '../../../content/stage';
import { cycle } from '../../../sim/lists';
import type { Bursts } from '../../effects/bursts';
import { Particles } from '../../effects/particles';
import { type Canvases, Shape, type Sprites } from '../../effects/sprites';
import { Strokes } from '../../effects/strokes';
import type { Weather } from '../../look/weather';
import { createGlyphs, Glyph } from './glyphs';
import { createSwaths, type Swath } from './swaths';

/** Painted in every frame until its time is up. `spent` goes from 0 to 1. */
interface Flare {
  age: number;
  life: number;
  paint(spent: number): void;
}

/** The most that show at once. Past them the oldest go first, so a crowd is never lost under its own effects. */
const MOST = { flares: 60, confetti: 90 };

/** What the weapons paint with. Its own three canvases take a draw call each, and the view's take no more. */
export class Brushes extends Group {
  readonly strokes = new Strokes(900);
  readonly glyphs: Sprites<Glyph>;
  readonly swaths: Sprites<number>;
  /** Whether the player has asked for reduced motion. */
  calm = false;
  /** How much small things are enlarged, for a camera that is far away. */
  loom = 1;
  /** Seconds, for all that spins, bobs or blinks. It stands still while `calm`. */
  time = 0;
  /** The camera's right and up. */
  readonly right = new Vector3(1, 0, 0);
  readonly up = new Vector3(0, 1, 0);
  private readonly confetti = new Particles<Glyph>(MOST.confetti);
  private flares: Flare[] = [];

  constructor(
    weather: Weather,
    readonly canvases: Canvases,
    readonly bursts: Bursts,
  ) {
    super();
    this.glyphs = createGlyphs(weather);
    this.swaths = createSwaths(weather);
    this.add(this.strokes, this.glyphs, this.swaths);
  }

  reset(): void {
    this.flares = [];
    this.confetti.clear();
  }

  advance(elapsed: number): void {
    this.confetti.advance(elapsed);
    for (const flare of this.flares) flare.age += elapsed;
    this.flares = this.flares.filter(({ age, life }) => age < life);
  }

  /** Wipes its canvases, and paints all that lasts from earlier frames. */
  begin(time: number): void {
    this.time = this.calm ? 0 : time;
    for (const canvas of [this.strokes, this.glyphs, this.swaths]) canvas.wipe();
    for (const { age, life, paint } of this.flares) paint(age / life);
    this.confetti.paint(this.glyphs);
  }

  flare(life: number, paint: Flare['paint']): void {
    if (this.flares.length === MOST.flares) this.flares.shift();
    this.flares.push({ age: 0, life, paint });
  }

  /** Throws glyphs outward from a ring, so that what was hit still shows. While `calm`, one stays put and fades. */
  shower(forms: readonly Glyph[], at: Vector3, count: number, speed: number, colour: Color, size: number = 0.42): void {
    const { dice } = this.bursts;
    const thrown = this.calm ? 1 : Math.ceil(count * this.confetti.room);
    const first = dice(0, 2 * Math.PI);
    for (let i = 0; i < thrown; i++) {
      const bearing = first + (2 * Math.PI * i) / thrown;
      const outward = new Vector3().setFromSphericalCoords(1, dice(0.7, 1.4), bearing);
      this.confetti.emit({
        shape: cycle(forms, i),
        colour,
        at: at.clone().addScaledVector(outward, this.calm ? 0 : 0.55),
        velocity: this.calm ? undefined : outward.multiplyScalar(speed * dice(0.6, 1)),
        lift: this.calm ? 0 : -3,
        life: dice(0.3, 0.5),
        size: [size * this.loom, size * this.loom * 0.75],
        alpha: 1.6,
        angle: dice(-0.5, 0.5),
      });
    }
  }

  /** A burst of light. While `calm` it is a soft glow, which leaves the scene's lighting alone. */
  flash(at: Vector3, size: number, colour: Color): void {
    if (this.calm) this.flare(0.25, (spent) => this.glow(at, size * 1.5, colour, 0.5 * (1 - spent)));
    else this.bursts.flash(at, size, colour);
  }

  glow({ x, y, z }: Vector3, size: number, colour: Color, alpha: number): void {
    this.canvases.tracer.paint(Shape.glow, x, y, z, size, colour, alpha);
  }

  /** `start` is the share of its strength that it begins with. */
  line(from: Vector3, to: Vector3, width: number, colour: Color, alpha: number, start: number = 1): void {
    this.strokes.moveTo(from.x, from.y, from.z);
    this.strokes.lineTo(to.x, to.y, to.z, width * this.loom, colour, alpha, start);
  }

  glyph(form: Glyph, { x, y, z }: Vector3, size: number, colour: Color, alpha: number = 1, angle: number = 0): void {
    this.glyphs.paint(form, x, y, z, size * this.loom, colour, alpha, angle);
  }

  /** A point moved across the screen, by tiles that grow with `loom`. */
  beside(at: Vector3, right: number, up: number = 0): Vector3 {
    return at
      .clone()
      .addScaledVector(this.right, right * this.loom)
      .addScaledVector(this.up, up * this.loom);
  }

  /** A pair of brackets, `gap` tiles to either side. */
  bracket(at: Vector3, gap: number, size: number, colour: Color, alpha: number = 1): void {
    this.glyph(Glyph.bracket, this.beside(at, -gap), size, colour, alpha);
    this.glyph(Glyph.bracket, this.beside(at, gap), size, colour, alpha, Math.PI);
  }

  swath(
    form: Swath,
    progress: number,
    { x, y }: Point,
    height: number,
    radius: number,
    colour: Color,
    alpha: number,
    yaw: number = 0,
  ): void {
    this.swaths.paint(form + MathUtils.clamp(progress, 0.001, 0.999), x, height, y, radius * 2, colour, alpha, yaw);
  }
}
