import { Color, Group } from 'three';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { type Field, insideField, terrainAt } from '../../sim/field';
import { Batch } from '../batch';
import { Stand } from '../detail/stand';
import { createDice, type Dice } from '../dice';
import { houseMaterial } from '../look/house';
import { around } from '../models/kit';
import { pine, tuft } from '../models/plants';
import { boulder, ruin, works } from '../models/ruins';
import { sandbags } from '../models/tiles';
import type { Palette } from '../palettes';
import type { Wardrobe } from '../wardrobe';
import type { GroundMap } from './ground-map';
import { heightAt, MIDDLE } from './relief';

interface Planting {
  count: number;
  /** Tiles outside the field's edge. */
  from: number;
  to: number;
  scale: readonly [number, number];
  /** Tiles round it that later pieces keep clear. Such pieces also stand square to the streets. */
  plot?: number;
  tint?: string;
  /** Tiles that its foot is buried. Far from the field the ground's mesh is coarse, and cuts under `heightAt`. */
  sunk?: number;
  /** Tiles to its north and east that must be dry too, for the same reason. */
  inland?: number;
}

/** Tiles from the field within which pines cast shadows. */
const SHADOW_BELT = 14;

export const BUILT = { thins: true, mossy: true };
export const GROWN = { thins: true, sways: true, snow: 0.64 };

/** All that stands round the field, and the grass on it. None of it collides. */
export class Scenery extends Group {
  private readonly batches: Record<'pines' | 'farPines' | 'houses' | 'blocks' | 'works' | 'boulders' | 'tufts', Stand>;
  private readonly guests: { home: Palette; batch: Stand; planting: Planting }[] = [];
  private plots: { x: number; z: number; radius: number }[] = [];

  constructor(wardrobe: Wardrobe) {
    super();
    const { weather } = wardrobe;
    const [built, grown] = [houseMaterial(weather, BUILT), houseMaterial(weather, GROWN)];
    const low = houseMaterial(weather);
    const tree = pine();
    this.batches = {
      pines: new Stand(tree, grown, 200),
      farPines: new Stand(tree, grown, 500, false),
      houses: new Stand(ruin(2, '#bfae8e'), built, 40),
      blocks: new Stand(ruin(4, '#a09c94'), built, 40),
      works: new Stand(works(), built, 30),
      boulders: new Stand(boulder(), houseMaterial(weather, { mossy: true }), 140),
      tufts: new Stand(tuft(), houseMaterial(weather, { sways: true, snow: 0 }), 2400, false),
    };

    const { pines, farPines, houses, blocks } = this.batches;
    for (const batch of [pines, farPines]) wardrobe.fit(batch, 'environment-tree', GROWN);
    wardrobe.fit(houses, 'environment-building', { ...BUILT, adjust: (geometry) => geometry.scale(0.92, 0.8, 0.92) });
    wardrobe.fit(blocks, 'environment-building', BUILT);

    const kerb = new Stand(sandbags(), low, 4 * (FIELD_SIZE + 1));
    around(4, (x, z, angle) => {
      for (let along = -MIDDLE; along <= MIDDLE; along++) {
        kerb.put(
          Batch.at(
            MIDDLE + x * (MIDDLE + 0.24) + z * (along - 0.2),
            0,
            MIDDLE + z * (MIDDLE + 0.24) - x * (along - 0.2),
            angle,
          ),
        );
      }
    });
    kerb.settle();
    this.add(kerb, ...Object.values(this.batches));
  }

  /** Takes in a kind of piece that is planted only in one landscape. */
  adopt(home: Palette, batch: Stand, planting: Planting): void {
    this.guests.push({ home, batch, planting });
    this.add(batch);
  }

  plant(seed: string, palette: Palette, field: Field, map: GroundMap): void {
    const dice = createDice(seed);
    const { pines, farPines, houses, blocks, works, boulders, tufts } = this.batches;
    const tint = palette.pine;
    this.plots = [];
    for (const { home, batch, planting } of this.guests)
      this.scatter(batch, dice, home === palette ? planting : { ...planting, count: 0 });
    this.scatter(houses, dice, { count: palette.ruins * 0.6, from: 5, to: 26, scale: [0.9, 1.15], plot: 3.2 });
    this.scatter(blocks, dice, {
      count: palette.ruins * 0.4,
      from: 9,
      to: 40,
      scale: [0.95, 1.3],
      plot: 3.4,
      sunk: 0.15,
      inland: 0.5,
    });
    this.scatter(works, dice, { count: palette.works, from: 8, to: 44, scale: [0.8, 1.3], plot: 4 });
    this.scatter(pines, dice, { count: palette.pines * 0.25, from: 3.5, to: SHADOW_BELT, scale: [0.55, 1.15], tint });
    this.scatter(farPines, dice, {
      count: palette.pines * 0.75,
      from: SHADOW_BELT,
      to: 70,
      scale: [0.9, 1.6],
      tint,
      sunk: 0.35,
      inland: 0.5,
    });
    this.scatter(boulders, dice, { count: 130, from: 1.2, to: 18, scale: [0.3, 1.3] });

    tufts.empty();
    for (let i = 0; i < palette.tufts; i++) {
      const [x, y] = [dice(-7, FIELD_SIZE + 7), dice(-5, FIELD_SIZE + 9)];
      const inside = insideField({ x, y });
      // Thrown for every tuft, so that a change to one tile moves no tuft on another.
      const [yaw, scale, tone] = [dice(0, 6), dice(0.7, inside ? 1.1 : 1.7), dice(0.6, 1.1)];
      if (inside && (terrainAt(field, { x, y }) !== Terrain.ground || map.laneAt(x, y) > 0.6)) continue;
      tufts.put(Batch.at(x, 0, y, yaw, scale), new Color(palette.tuft).multiplyScalar(tone));
    }
    tufts.settle();
  }

  /** Draws only this share of each kind of piece. */
  thin(share: number): void {
    for (const batch of Object.values(this.batches)) batch.thin(share);
    for (const { batch } of this.guests) batch.thin(share);
  }

  private scatter(batch: Stand, dice: Dice, planting: Planting): void {
    const { count, from, to, scale, plot, tint = '#ffffff', sunk = 0.02, inland = 0 } = planting;
    batch.empty();
    for (let tries = 0; tries < count * 8 && batch.count < count; tries++) {
      const angle = dice(0, 2 * Math.PI);
      const out =
        (MIDDLE + from + (to - from) * dice(0, 1) ** 1.4) /
        Math.max(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)));
      const [x, z] = [MIDDLE + Math.sin(angle) * out, MIDDLE + Math.cos(angle) * out];
      if (heightAt(x + inland, z - inland) < -0.02) continue;
      if (this.plots.some((other) => Math.hypot(other.x - x, other.z - z) < other.radius + (plot ?? 0))) continue;
      if (plot) this.plots.push({ x, z, radius: plot });
      const yaw = plot ? (Math.floor(dice(0, 4)) * Math.PI) / 2 + dice(-0.15, 0.15) : dice(0, 6);
      const colour = new Color(tint)
        .multiply(new Color(dice(0.92, 1.08), 1, dice(0.9, 1.05)))
        .multiplyScalar(dice(0.72, 1.05));
      batch.put(Batch.at(x, heightAt(x, z) * 0.95 - sunk, z, yaw, dice(...scale)), colour);
    }
    batch.settle();
  }
}
