import { ENEMY_KINDS } from './enemies';
import { TOWER_KINDS } from './siege/names';
import { SUPPLY_KINDS } from './supplies';

export interface Slot {
  /** Pixels along the side of its colour texture. */
  texture: number;
  /** Tiles of width, height and depth that a model is scaled to fit. A vehicle's is of its hull, without the gun. */
  box: readonly [width: number, height: number, depth: number];
  /** The most that it may draw. */
  triangles: number;
}

export const VEHICLE_SLOTS = ['keeper', ...ENEMY_KINDS] as const;
/** Play waits for these. The rest arrive in the background. */
export const MAIN_SLOTS = [...VEHICLE_SLOTS, 'beacon'] as const;
export const PICKUP_SLOTS = SUPPLY_KINDS.map((kind) => `pickup-${kind}` as const);
export const SCENERY_SLOTS = ['environment-tree', 'environment-bush', 'environment-building'] as const;

/** Fetched as the page opens. */
export const OPENING_SLOTS = [...MAIN_SLOTS, ...SCENERY_SLOTS, ...PICKUP_SLOTS];
/** Fetched when Siege is chosen. */
export const TOWER_SLOTS = TOWER_KINDS.map((kind) => `tower-${kind}` as const);

export const SLOT_NAMES = [...OPENING_SLOTS, ...TOWER_SLOTS];
export type SlotName = (typeof SLOT_NAMES)[number];

const alike = <Name extends string>(names: readonly Name[], slot: Slot): Record<Name, Slot> =>
  Object.fromEntries(names.map((name) => [name, slot])) as Record<Name, Slot>;

/** Each is one replaceable GLB. A model stands on y = 0, is centred on x and z, and faces -z. */
export const SLOTS: Record<SlotName, Slot> = {
  ...alike(VEHICLE_SLOTS, { texture: 1024, box: [1.44, 1.5, 1.5], triangles: 14_000 }),
  beacon: { texture: 1024, box: [1.4, 2.6, 1.4], triangles: 14_000 },
  ...alike(PICKUP_SLOTS, { texture: 512, box: [1.1, 1.1, 1.1], triangles: 3000 }),
  'environment-building': { texture: 512, box: [5, 6.5, 5], triangles: 1800 },
  'environment-tree': { texture: 512, box: [3, 4.8, 3], triangles: 1100 },
  'environment-bush': { texture: 512, box: [2.3, 1, 2.3], triangles: 650 },
  ...alike(TOWER_SLOTS, { texture: 512, box: [1.9, 1.7, 1.9], triangles: 2600 }),
};

/** A barrel's mouth: tiles above the ground, and ahead of the hull's centre. Only pictures read it. */
export interface Muzzle {
  height: number;
  reach: number;
}

/** How a node of a vehicle or a tower moves: its glTF `extras`. A model without any moves as one piece. */
export interface Rigging {
  /** Tiles that it slides back at a shot. */
  recoil?: number;
  /** It turns about this axle. */
  axle?: readonly [z: number, y: number, radius: number];
  /** It is a link, and slides to the place of the next node with the same number. */
  track?: number;
  /** It shows only on this player's tank, counting from 0. */
  seat?: number;
  /** It stays put while the rest of its tower turns to aim. */
  still?: boolean;
  /** It shows on a tower of this rank or higher, counting from 0. */
  rank?: number;
  /** Tiles that it sinks at a tower's shot. */
  plunge?: number;
}

/** What `assets/models/manifest.json` says of a slot's file. */
export interface ModelRecord {
  sha256: string;
  bytes: number;
  triangles: number;
  /** Vehicles only. */
  muzzle?: Muzzle;
  /** `name` is the script, the imported file or the Tripo task. */
  source: { kind: 'script' | 'import' | 'tripo'; name: string; author?: string };
  licence: string;
}

export type Manifest = Record<SlotName, ModelRecord>;

/** What the page knows of the models before it fetches any. */
export type ModelFacts = Record<SlotName, Pick<ModelRecord, 'bytes' | 'source' | 'licence'>>;
