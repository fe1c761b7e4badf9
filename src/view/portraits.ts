import { Box3, type BufferGeometry, Euler, Matrix4, OrthographicCamera, type Scene, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PORTRAIT_COLUMNS, PORTRAITS, type PortraitName } from '../content/portraits';
import type { SlotName } from '../content/slots';
import { Batch } from './batch';
import type { Card } from './draw/card';
import { Painter } from './draw/painter';
import { houseMaterial } from './look/house';
import { keeper } from './models/keeper';
import { LAMP_HEIGHT, lens, PLINTH_TOP, tower } from './models/lighthouse';
import { snufferModel } from './models/snuffers';
import { supplyModel } from './models/supplies';
import { drum } from './models/tiles';
import { createStudio } from './studio';
import type { Wardrobe } from './wardrobe';

/** Pixels along a portrait's side. */
const SIZE = 256;
/** The share of its cell that a model fills. */
const FILL = 0.92;
const THREE_QUARTER = new Euler(0.48, 2.35, 0);
const NEARLY_FRONT = new Euler(0.25, Math.PI - 0.4, 0);

interface Sitter {
  own: BufferGeometry;
  pose: Euler;
  slot?: SlotName;
  seat?: number;
}

function sitter(name: PortraitName): Sitter {
  switch (name) {
    case 'keeper-1':
    case 'keeper-2': {
      const seat = name === 'keeper-1' ? 0 : 1;
      return { own: keeper(seat).geometry, pose: THREE_QUARTER, slot: 'keeper', seat };
    }
    case 'scrapper':
    case 'skitter':
    case 'lancer':
    case 'anvil':
      return { own: snufferModel(name).geometry, pose: THREE_QUARTER, slot: name };
    case 'beacon': {
      const own = mergeGeometries([tower(), lens().translate(0, LAMP_HEIGHT - PLINTH_TOP, 0)]).rotateY(Math.PI);
      return { own, pose: NEARLY_FRONT, slot: name };
    }
    case 'drum':
      return { own: drum(), pose: NEARLY_FRONT };
    default:
      return { own: supplyModel(name).rotateY(Math.PI), pose: NEARLY_FRONT, slot: `pickup-${name}` };
  }
}

/** Poses a model, and fits it to a cell round the origin. */
export function frame(geometry: BufferGeometry, pose: Euler): BufferGeometry {
  const bounds = geometry.applyMatrix4(new Matrix4().makeRotationFromEuler(pose)).center().boundingBox ?? new Box3();
  const { x: width, y: height } = bounds.getSize(new Vector3());
  const scale = FILL / Math.max(width, height);
  return geometry.scale(scale, scale, scale);
}

/** The models in use, drawn on one sheet for the menus. */
export class Portraits {
  readonly studio = createStudio();

  constructor(wardrobe: Wardrobe) {
    const material = houseMaterial(wardrobe.weather, { snow: 0 });
    for (const [index, name] of PORTRAITS.entries()) {
      const { own, pose, slot, seat } = sitter(name);
      const batch = new Batch(frame(own, pose), material, 1, false);
      batch.put(Batch.at(...cellCentre(index, PORTRAIT_COLUMNS)));
      if (slot) wardrobe.fit(batch, slot, { snow: 0, seat, adjust: (geometry) => frame(geometry, pose) });
      this.studio.add(batch);
    }
  }
}

const painters = new WeakMap<Scene, Painter>();

/** Returns the URL of a square sheet of a studio's cells, and leaves the renderer's size changed. */
export function drawSheet(card: Card, studio: Scene, columns: number): string {
  const { renderer } = card;
  if (!painters.has(studio))
    painters.set(studio, new Painter(studio, new OrthographicCamera(0, columns, 0, -columns, 0, 4)));
  renderer.setDrawingBufferSize(SIZE * columns, SIZE * columns, 1);
  painters.get(studio)?.draw(card);
  return renderer.domElement.toDataURL();
}

/** The middle of a sheet's cell. They are numbered row by row. */
export function cellCentre(index: number, columns: number): [x: number, y: number, z: number] {
  return [(index % columns) + 0.5, -Math.floor(index / columns) - 0.5, -2];
}
