import { Color, Group, MathUtils } from 'three';
import { RAIDER_KINDS, type RaiderKind, TROOP_KINDS } from '../../content/siege/names';
import { RAIDERS } from '../../content/siege/raiders';
import { WAVES } from '../../content/siege/rules';
import { Terrain } from '../../content/terrain';
import { seconds } from '../../content/time';
import { terrainAt } from '../../sim/field';
import { isBoss, isWarning, within } from '../../sim/siege/raiders';
import type { Raider, Siege } from '../../sim/siege/state';
import type { Foe } from '../../sim/weapons/state';
import { Batch } from '../batch';
import { Shape } from '../effects/sprites';
import { bellFrost, type Pose, STEPS_PER_TILE, TankBatch } from '../field/tank-batch';
import { allegianceOf, turncoatInk } from '../field/turncoats';
import { houseMaterial } from '../look/house';
import type { Weather } from '../look/weather';
import type { Sighting } from '../mode-layer';
import { drawAilments } from './ailments';
import { crowding } from './crowding';
import type { Presses } from './hazards/presses';
import type { Sandstorm } from './hazards/sandstorm';
import { CLEARANCE, heightUnder } from './heights';
import { RAIDER_MODELS } from './models/raiders';
import type { Easel } from './paint/easel';
import { DANGER, GOLD, SHADE, WHITE } from './paint/inks';
import { Mark, RIM } from './paint/marks';
import { turnTowards, yawAlong } from './turning';

const CHILLED = new Color(0.55, 1.05, 1.9);
const SICKLY = new Color(0.7, 1.25, 0.45);
/** Ticks in which a raider goes most of the way to its heading, and to the height that it climbs to. */
const EASE = { turn: seconds(0.12), climb: seconds(0.1) };
/** Ticks that a raider takes to rise out of its gate. */
const EMERGE = seconds(0.2);
/** The share of its full hit points that a raider must lose at once to flash. Less would keep a crowd alight. */
const HARD_HIT = 0.06;
/** How far a slowed raider is iced over. The bell's is 1. */
const CHILL = 0.12;
/** Raiders above which only bosses cast shadows, as those double the triangles, and below which all do again. */
const THRONG = { above: 70, below: 40 };
/** Only this many raiders get a silhouette, within this many tiles of a tank. A throng of them is one blot. */
const SILHOUETTES = { most: 14, tiles: 9 };
/** A boss overhangs its lane a little, so that it stands out of any crowd. */
const BOSS_SCALE = 1.25;
/** Its ring's width, in radii. */
const BOSS_RING = 3.6;
/** Troops are drawn up to `most` larger as a tile shrinks from `far` to `least` CSS pixels. A mite needs it twice over. */
const ENLARGED = { most: 0.26, least: 14, far: 24 };
/** Their legs swing to and fro, where a track runs on. */
const WALKERS: readonly RaiderKind[] = ['mite', 'hatchery'];
const tint = new Color();

/** What the picture remembers of a raider. `x` and `y` are where it is drawn. */
export interface Figure extends Pose, Sighting {
  yaw: number;
  /** Its shield's flare, from 0 to 1. */
  parry: number;
  before: { x: number; y: number };
  now: { x: number; y: number };
  /** Radians that its nose is up. */
  pitch: number;
  steps: number;
  health: number;
  shield: number;
  /** Ticks. */
  age: number;
}

/** The raiders, in one batch for each kind. */
export class Crowd extends Group {
  /** CSS pixels across a tile in the middle of the picture. */
  tileSize = ENLARGED.far;
  private readonly batches: Record<RaiderKind, TankBatch>;
  private readonly figures = new WeakMap<Foe, Figure>();

  constructor(
    weather: Weather,
    private readonly presses: Pick<Presses, 'overhangs'>,
  ) {
    super();
    const material = houseMaterial(weather, { posed: true, snow: 0 });
    this.batches = Object.fromEntries(
      RAIDER_KINDS.map((kind) => [kind, new TankBatch(RAIDER_MODELS[kind](), material, WAVES.mostRaiders)]),
    ) as Record<RaiderKind, TankBatch>;
    this.add(...Object.values(this.batches));
  }

  figureOf(raider: Raider): Figure {
    let figure = this.figures.get(raider);
    if (!figure) {
      const { x, y, heading, health, shield } = raider;
      const yaw = yawAlong(heading.x, heading.y);
      figure = {
        x,
        y,
        yaw,
        health,
        shield,
        before: { x, y },
        now: { x, y },
        lift: 0,
        radius: RAIDERS[raider.kind].radius,
        pitch: 0,
        age: 0,
        veil: 0,
        parry: 0,
        steps: 0,
        tracks: 0,
        recoil: 0,
        flash: 0,
        frost: 0,
        turned: 0,
      };
      this.figures.set(raider, figure);
    }
    return figure;
  }

  sightingOf(foe: Foe): Sighting | undefined {
    return this.figures.get(foe);
  }

  /** The raiders that a game opens with have emerged already, and climbed what they are on. */
  open(siege: Siege): void {
    for (const raider of siege.raiders) {
      const figure = this.figureOf(raider);
      figure.age = EMERGE;
      if (raider.climbing) figure.lift = heightUnder(siege, raider);
    }
  }

  observe(siege: Siege): void {
    for (const raider of siege.raiders) this.follow(siege, raider, this.figureOf(raider));
    for (const news of siege.news) {
      const gunner = news.type === 'raiderFired' && siege.raiders.find(({ id }) => id === news.raider);
      if (gunner) this.figureOf(gunner).recoil = 1;
    }
  }

  advance({ raiders }: Siege, elapsed: number): void {
    for (const raider of raiders) {
      const figure = this.figureOf(raider);
      figure.recoil = Math.max(0, figure.recoil - elapsed * 4.5);
      figure.flash = Math.max(0, figure.flash - elapsed * 7);
      figure.parry = Math.max(0, figure.parry - elapsed * 5);
    }
  }

  /** `low` is whether the camera is low enough for walls and towers to hide a raider. */
  update(siege: Siege, blend: number, time: number, low: boolean, storm: Sandstorm, easel: Easel): void {
    for (const kind of RAIDER_KINDS) this.batches[kind].empty();
    const { length } = siege.raiders;
    if (length > THRONG.above || length < THRONG.below)
      for (const kind of TROOP_KINDS) this.batches[kind].bodies.castShadow = length < THRONG.below;
    const crowded = crowding(siege);
    const small = 1 - MathUtils.smoothstep(this.tileSize, ENLARGED.least, ENLARGED.far);
    // Less so in a crowd, where they would cover each other.
    const gain = ENLARGED.most * small * (1 - 0.5 * crowded);
    let silhouettes = 0;
    const frozen = bellFrost(siege.effects.bell, time);
    for (const raider of siege.raiders) {
      const figure = this.figureOf(raider);
      const { before, now, lift } = figure;
      figure.x = MathUtils.lerp(before.x, now.x, blend);
      figure.y = MathUtils.lerp(before.y, now.y, blend);
      figure.veil = storm.veilAt(figure);
      const plain = 1 - figure.veil;
      figure.frost = plain * Math.max(frozen, raider.slow.ticks > 0 ? CHILL : 0);
      figure.flash *= plain;
      figure.turned = allegianceOf(raider);
      const side = turncoatInk(raider) ?? DANGER;

      const grown = isBoss(raider.kind) ? 1 : 1 + gain * (raider.kind === 'mite' ? 2 : 1);
      figure.radius = RAIDERS[raider.kind].radius * grown;
      const at = Batch.at(figure.x, lift, figure.y, figure.yaw, isBoss(raider.kind) ? BOSS_SCALE : grown);
      at.scale.y *= MathUtils.lerp(0.3, 1, MathUtils.smoothstep(figure.age, 0, EMERGE));
      at.rotation.x = figure.pitch + figure.recoil ** 2 * 0.05;
      const hidden =
        terrainAt(siege.field, raider) === Terrain.foliage ||
        this.presses.overhangs(raider) ||
        (low && nearTank(siege, raider));
      const covered = hidden && plain > 0.5 && silhouettes++ < SILHOUETTES.most;
      tint
        .copy(raider.slow.ticks > 0 ? CHILLED : raider.poison.ticks > 0 ? SICKLY : WHITE)
        .multiplyScalar(plain * plain);
      this.batches[raider.kind].put(at, figure, covered ? side : null, tint);

      const { radius } = figure;
      easel.ground.paint(Shape.shade, figure.x, 0.02, figure.y, radius * 4, side, 0.55 * plain * (1 - frozen));
      easel.ground.paint(Shape.shade, figure.x, 0.03, figure.y, radius * 3.1, SHADE, 0.6);
      easel.ground.paint(Shape.ring, figure.x, 0.04, figure.y, radius * 3.3, side, plain * (1 - 0.5 * crowded));
      // Over the fire that a boss draws, and the troops round it. Its omen has a ring, which this one would pass for.
      if (isBoss(raider.kind) && !isWarning(siege, raider))
        easel.signs.paint(Mark.ring, figure.x, lift + CLEARANCE, figure.y, radius * BOSS_RING + RIM, GOLD, plain);
      if (plain > 0.2) drawAilments(raider, figure, frozen, crowded, time, easel);
    }
  }

  private follow(siege: Siege, raider: Raider, figure: Figure): void {
    const { before, now } = figure;
    before.x = now.x;
    before.y = now.y;
    now.x = raider.x;
    now.y = raider.y;
    figure.age++;
    figure.steps += Math.sqrt((now.x - before.x) ** 2 + (now.y - before.y) ** 2) * STEPS_PER_TILE;
    figure.tracks = WALKERS.includes(raider.kind) ? 0.5 + 0.49 * Math.sin(1.5 * figure.steps) : figure.steps;
    figure.yaw = turnTowards(figure.yaw, yawAlong(raider.heading.x, raider.heading.y), 1 / EASE.turn);
    if (figure.health - raider.health > HARD_HIT * raider.fullHealth) figure.flash = 0.8;
    if (raider.shield < figure.shield) figure.parry = 1;
    figure.health = raider.health;
    figure.shield = raider.shield;
    if (!raider.climbing) return;
    const rise = heightUnder(siege, raider) - figure.lift;
    figure.lift += rise / EASE.climb;
    figure.pitch = MathUtils.lerp(figure.pitch, MathUtils.clamp(rise, -0.6, 0.6), 1 / EASE.climb);
  }
}

function nearTank({ players }: Siege, raider: Raider): boolean {
  for (const tank of players) if (within(tank, raider, SILHOUETTES.tiles)) return true;
  return false;
}
