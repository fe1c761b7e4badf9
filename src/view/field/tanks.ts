import { Color, Group, MathUtils, Vector2 } from 'three';
import { DANGER_COLOUR, SEAT_COLOURS } from '../../content/colours';
import { ENEMY_KINDS } from '../../content/enemies';
import { HULL } from '../../content/rules';
import type { Muzzle, SlotName } from '../../content/slots';
import type { Point } from '../../content/stage';
import { SUPPLY } from '../../content/supplies';
import { DIRECTIONS, type Direction } from '../../sim/command';
import { foliageShare, HIDDEN_SHARE } from '../../sim/cover';
import { cycle } from '../../sim/lists';
import type { Enemy, Game, Player } from '../../sim/state';
import type { Foe } from '../../sim/weapons/state';
import { Batch, empty } from '../batch';
import { type Canvases, Shape } from '../effects/sprites';
import { houseMaterial } from '../look/house';
import type { Sighting } from '../mode-layer';
import { keeper } from '../models/keeper';
import { snufferModel } from '../models/snuffers';
import type { TankModel } from '../models/tank-model';
import { SEAT_INKS } from '../seat-inks';
import type { Wardrobe } from '../wardrobe';
import { bellFrost, type Pose, STEPS_PER_TILE, TankBatch } from './tank-batch';
import { allegianceOf, turncoatInk } from './turncoats';

const ENEMY_TINT = new Color(DANGER_COLOUR);
const SHADE = new Color('#0a0c14');
const SHIELD = new Color('#8fe2ff');
const STUN = new Color('#fff2b0');

export const yawOf = (facing: Direction): number => (-DIRECTIONS.indexOf(facing) * Math.PI) / 2;

/** What the picture remembers of a hull. It outlives the hull, whose shells may still be flying. */
interface Trace extends Pose {
  batch: TankBatch;
  before: Vector2;
  now: Vector2;
  /** Where it is drawn: between the two. */
  shown: Sighting;
  /** Seconds since it appeared. */
  age: number;
}

export class Tanks extends Group {
  declare readonly children: TankBatch[];
  private readonly batches = new Map<string | number, TankBatch>();
  private readonly traces = new Map<number, Trace>();

  constructor(wardrobe: Wardrobe) {
    super();
    const look = { posed: true, snow: 0 };
    const material = houseMaterial(wardrobe.weather, look);
    const batchOf = (own: TankModel, slot: SlotName, seat?: number): TankBatch => {
      const batch = new TankBatch(own, material);
      wardrobe.follow(slot, { ...look, seat }, (outfit) => batch.wear(outfit));
      return batch;
    };
    for (const seat of SEAT_COLOURS.keys()) this.batches.set(seat, batchOf(keeper(seat), 'keeper', seat));
    for (const kind of ENEMY_KINDS) this.batches.set(kind, batchOf(snufferModel(kind), kind));
    this.add(...this.batches.values());
  }

  /** A game may open in the middle of a fight, and paused, so no hull that is there already is still rising. */
  open(game: Game): void {
    this.traces.clear();
    this.observe(game);
    for (const trace of this.traces.values()) trace.age = 1;
  }

  /** Notes where each hull is after a tick, and what jolted it. */
  observe(game: Game): void {
    game.players.forEach(this.follow, this);
    game.enemies.forEach(this.follow, this);
    for (const event of game.events) {
      const trace = 'hull' in event ? this.traces.get(event.hull) : undefined;
      if (trace) trace[event.type === 'fired' ? 'recoil' : 'flash'] = 1;
    }
  }

  /** Lets jolts die away. */
  advance(elapsed: number): void {
    for (const trace of this.traces.values()) {
      if (trace.age >= 1 && trace.recoil === 0 && trace.flash === 0) continue;
      trace.age += elapsed;
      trace.recoil = Math.max(0, trace.recoil - elapsed * 4.5);
      trace.flash = Math.max(0, trace.flash - elapsed * 5);
    }
  }

  muzzleOf(hull: number): Muzzle | undefined {
    return this.traces.get(hull)?.batch.muzzle;
  }

  shownAt(hull: Player | Enemy): Point {
    return this.traces.get(hull.id)?.shown ?? hull;
  }

  sightingOf(foe: Foe): Sighting | undefined {
    return this.traces.get(foe.id)?.shown;
  }

  /** `blend` is how far the picture is from the last tick but one to the last. */
  update(game: Game, blend: number, time: number, canvases: Canvases): void {
    this.children.forEach(empty);
    for (let seat = 0; seat < game.players.length; seat++) {
      const player = game.players[seat] as Player;
      if (player.status === 'active') this.drawPlayer(player, this.place(player, blend), time, canvases);
    }
    const frost = bellFrost(game.effects.bell, time);
    for (let index = 0; index < game.enemies.length; index++) {
      const enemy = game.enemies[index] as Enemy;
      const trace = this.place(enemy, blend);
      const cover = foliageShare(game.field, enemy);
      trace.shown.veil = cover >= HIDDEN_SHARE ? 1 : 0;
      if (cover >= HIDDEN_SHARE) continue;
      trace.turned = allegianceOf(enemy);
      const side = turncoatInk(enemy) ?? ENEMY_TINT;
      trace.frost = frost;
      const { x, y: z } = trace.shown;
      canvases.ground.paint(Shape.shade, x, 0.03, z, 2.9, side, 0.5 * (1 - cover) * (1 - trace.frost));
      canvases.ground.paint(Shape.ring, x, 0.035, z, 2.3, side, 0.7 * (1 - cover) * (1 - trace.frost));
      if (trace.frost > 0) canvases.ground.paint(Shape.star, x, 0.04, z, 4.2, SHIELD, trace.frost, Math.PI / 4);
      if (enemy.carrier) trace.flash = Math.max(0, Math.sin(time * 10));
      // Those who felled the lighthouse stand behind it, and their silhouettes would hide its fall.
      this.drawHull(enemy, trace, 1 - 0.4 * cover, cover > 0 || game.beacon.lamps === 0 ? null : side, canvases);
    }
  }

  private follow(hull: Player | Enemy): void {
    const trace = this.traces.get(hull.id);
    const batch = this.batches.get('kind' in hull ? hull.kind : hull.seat);
    trace?.before.copy(trace.now);
    const moved = trace ? trace.now.set(hull.x, hull.y).distanceTo(trace.before) : 1;
    if (trace && moved < 1) {
      trace.tracks += moved * STEPS_PER_TILE;
    } else if (batch) {
      const { x, y } = hull;
      const age = 'kind' in hull ? 0 : 1;
      this.traces.set(hull.id, {
        batch,
        before: new Vector2(x, y),
        now: new Vector2(x, y),
        shown: { x, y, lift: 0, radius: HULL.halfWidth, veil: 0 },
        age,
        tracks: 0,
        recoil: 0,
        flash: 0,
        frost: 0,
        turned: 0,
      });
    }
  }

  private place(hull: Player | Enemy, blend: number): Trace {
    const trace = this.traces.get(hull.id);
    if (!trace) throw new Error('A hull was drawn before it was observed');
    trace.shown.x = MathUtils.lerp(trace.before.x, trace.now.x, blend);
    trace.shown.y = MathUtils.lerp(trace.before.y, trace.now.y, blend);
    return trace;
  }

  private drawHull(
    hull: Player | Enemy,
    trace: Trace,
    height: number,
    silhouette: Color | null,
    { ground }: Canvases,
  ): void {
    const { x, y: z } = trace.shown;
    const at = Batch.at(x, 0, z, yawOf(hull.facing));
    at.scale.y = height * MathUtils.lerp(0.3, 1, MathUtils.smoothstep(trace.age, 0, 0.2));
    at.rotation.x = trace.recoil * trace.recoil * 0.05;
    trace.batch.put(at, trace, silhouette);
    ground.paint(Shape.shade, x, 0.02, z, 2.3, SHADE, 0.6);
  }

  private drawPlayer(player: Player, trace: Trace, time: number, canvases: Canvases): void {
    const { x, y: z } = trace.shown;
    const tint = cycle(SEAT_INKS, player.seat);
    this.drawHull(player, trace, 1, tint, canvases);
    // Between two dark edges, or it would be lost on snow and ice.
    canvases.ground.paint(Shape.ring, x, 0.03, z, 2.54, SHADE, 0.9);
    canvases.ground.paint(Shape.ring, x, 0.03, z, 2.24, SHADE, 0.9);
    canvases.ground.paint(Shape.ring, x, 0.035, z, 2.39, tint, 1.2);
    const { umbrella } = player.effects;
    if (umbrella > 0) {
      const ending = umbrella < SUPPLY.warning / 2;
      canvases.tracer.paint(
        Shape.bubble,
        x,
        0.5,
        z,
        2.5,
        SHIELD,
        ending ? 0.5 + 0.4 * Math.sin(time * 22) : 0.85,
        time,
      );
    }
    for (let i = 0; i < 3 && player.stun > 0; i++) {
      const angle = time * 7 + i * 2.1;
      canvases.air.paint(Shape.star, x + Math.sin(angle) * 0.5, 1.25, z + Math.cos(angle) * 0.5, 0.6, STUN, 1);
    }
  }
}
