import { Color, Group, MathUtils, type Mesh } from 'three';
import { SANDSTORM } from '../../../content/siege/hazards';
import type { Point } from '../../../content/stage';
import { seconds, TICKS_PER_SECOND } from '../../../content/time';
import { hooksOf } from '../../../sim/siege/hooks';
import { STORM_TICKS, sandstorm, stormAge, stormEdges, stormHaze } from '../../../sim/siege/hooks/sandstorm';
import type { Siege } from '../../../sim/siege/state';
import { IDLE } from '../../batch';
import { grain } from '../../dice';
import { Shape, type Sprites } from '../../effects/sprites';
import type { Tanks } from '../../field/tanks';
import { MIDDLE } from '../../land/relief';
import type { Weather } from '../../look/weather';
import type { Easel } from '../paint/easel';
import { SHADE } from '../paint/inks';
import { createBillows } from './billows';
import { createDust, type DustUniforms, EDGE_ROWS, SOFTNESS } from './dust';
import { Sight } from './sight';

const LIT = new Color('#eec086');
const SHADED = new Color('#86492a');
/** Ticks at either end over which it fades, while its edge is in the picture but not yet on the field. */
const FADE = seconds(0.45);
/** Tiles a second. */
const WIND = 11;
/** The clouds that roll along the front, and the streaks behind it. `span` is in tiles, round the field's middle. */
const BILLOWS = { count: 230, span: 76, height: 3.6 };
/** One cloud in this many marks the back edge instead. */
const TRAILING = 3;
const STREAKS = { count: 170, span: 48 };
const tone = new Color();

/** Sirocco's storm. Its edges and its haze are the rules' own, so what looks covered is covered. */
export class Sandstorm extends Group {
  private readonly sight = new Sight();
  private blowing = false;
  private readonly dust: Mesh;
  private readonly billows: Sprites<number>;
  private readonly uniforms: DustUniforms = {
    uEdges: { value: new Float32Array(2 * EDGE_ROWS) },
    uHaze: { value: 0 },
    uBlown: { value: 0 },
    uSight: { value: this.sight.texture },
    uLit: { value: LIT },
    uShaded: { value: SHADED },
  };

  constructor(weather: Weather) {
    super();
    this.billows = createBillows(weather, BILLOWS.count);
    this.dust = createDust(weather, this.uniforms);
    this.add(this.dust, this.billows);
  }

  /** `tick` may lie between two. When it is `still`, the storm comes and goes but nothing blows about in it. */
  update(siege: Siege, tick: number, still: boolean, tanks: Tanks, easel: Easel): void {
    const age = stormAge(tick);
    this.visible = hooksOf(siege) === sandstorm;
    this.blowing = this.visible && age > 0;
    this.dust.layers.set(this.blowing ? 0 : IDLE);
    this.billows.wipe();
    if (!this.blowing) return;
    const { uEdges, uHaze, uBlown } = this.uniforms;
    const presence = Math.min(1, age / FADE, (STORM_TICKS - age) / FADE);
    uHaze.value = stormHaze(age / STORM_TICKS) * presence;
    uBlown.value = still ? 0 : (WIND * age) / TICKS_PER_SECOND;
    for (let row = 0; row < EDGE_ROWS; row++) {
      const { back, front } = stormEdges(tick, (row * SANDSTORM.ripple.length) / EDGE_ROWS);
      uEdges.value[2 * row] = back;
      uEdges.value[2 * row + 1] = front;
    }
    this.sight.survey(siege, tanks);
    this.rollWall(presence, easel);
    if (!still) this.blowStreaks(easel);
  }

  /** How much of a raider at a place the dust hides, from 0 to 1. */
  veilAt(at: Point): number {
    if (!this.blowing) return 0;
    const unseen = 1 - MathUtils.smoothstep(this.sight.at(at), 0.05, 0.55);
    return this.coverAt(at.x, at.y) * MathUtils.smoothstep(this.uniforms.uHaze.value, SANDSTORM.faint, 0.8) * unseen;
  }

  private edgeAt(z: number, edge: 0 | 1): number {
    const row = MathUtils.euclideanModulo(z / SANDSTORM.ripple.length, 1) * EDGE_ROWS;
    const edges = this.uniforms.uEdges.value;
    const first = Math.floor(row);
    return MathUtils.lerp(
      edges[2 * (first % EDGE_ROWS) + edge] ?? 0,
      edges[2 * ((first + 1) % EDGE_ROWS) + edge] ?? 0,
      row - first,
    );
  }

  private coverAt(x: number, z: number): number {
    return MathUtils.smoothstep(Math.min(x - this.edgeAt(z, 0), this.edgeAt(z, 1) - x), -SOFTNESS, SOFTNESS);
  }

  /** Each cloud rises at the foot of an edge and curls back over it. They are only as dense as the haze. */
  private rollWall(presence: number, { ground }: Easel): void {
    const { count, span, height } = BILLOWS;
    for (let i = 0; i < count; i++) {
      const z = MIDDLE + (i / count - 0.5) * span;
      const turn = (grain(i, 1) + this.uniforms.uBlown.value * 0.045) % 1;
      const trails = i % TRAILING === 1;
      const x = trails
        ? this.edgeAt(z, 0) + 1 + 1.5 * turn * turn
        : this.edgeAt(z, 1) - 0.9 - 4.6 * turn * turn - grain(i, 2);
      const alpha =
        0.85 * this.uniforms.uHaze.value * Math.sin(Math.PI * turn ** 0.6) * (1 - 0.8 * this.sight.at({ x, y: z }));
      tone.lerpColors(SHADED, LIT, Math.min(1, 0.2 + turn * 0.9 + 0.3 * grain(i, 4)));
      if (i % 3 === 0) ground.paint(Shape.shade, this.edgeAt(z, 1), 0.04, z, 5, SHADE, 0.1 * presence);
      this.billows.paint(i, x, 0.5 + height * turn, z, 2.6 + 2.6 * turn + grain(i, 3), tone, alpha, i + turn * 1.6);
    }
  }

  private blowStreaks({ strokes }: Easel): void {
    const { count, span } = STREAKS;
    const { uBlown, uHaze } = this.uniforms;
    for (let i = 0; i < count; i++) {
      const x = MIDDLE + (((grain(i, 5) + (uBlown.value * (1.6 + grain(i, 6))) / span) % 1) - 0.5) * span;
      const z = MIDDLE + (grain(i, 7) - 0.5) * span;
      const y = 0.3 + 2.5 * grain(i, 8);
      const length = 1.2 + 2.4 * grain(i, 9);
      strokes.moveTo(x - length, y, z + 0.6 * Math.sin((x - length) * 0.2 + i));
      strokes.lineTo(
        x,
        y,
        z + 0.6 * Math.sin(x * 0.2 + i),
        0.09,
        LIT,
        (0.2 + 0.3 * uHaze.value) * this.coverAt(x, z),
        0,
      );
    }
  }
}
