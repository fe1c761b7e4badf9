import { Euler, type Scene } from 'three';
import { RAIDER_KINDS } from '../../content/siege/names';
import { SIEGE_PORTRAIT_COLUMNS, SIEGE_PORTRAITS, type SiegePortraitName } from '../../content/siege/portraits';
import { Batch } from '../batch';
import { houseMaterial } from '../look/house';
import { cellCentre, frame } from '../portraits';
import { createStudio } from '../studio';
import type { Wardrobe } from '../wardrobe';
import { RAIDER_MODELS } from './models/raiders';
import { seatTowers } from './tower-portraits';

/** From higher up than the tanks, as a raider is known by its top. */
const THREE_QUARTER = new Euler(0.6, 2.45, 0);

const cellOf = (name: SiegePortraitName): [number, number, number] =>
  cellCentre(SIEGE_PORTRAITS.indexOf(name), SIEGE_PORTRAIT_COLUMNS);

/** A studio with each tower and raider in its cell. */
export function seatPortraits(wardrobe: Wardrobe): Scene {
  const studio = createStudio();
  seatTowers(studio, wardrobe, cellOf);
  const material = houseMaterial(wardrobe.weather, { snow: 0 });
  for (const kind of RAIDER_KINDS) {
    const batch = new Batch(frame(RAIDER_MODELS[kind]().geometry, THREE_QUARTER), material, 1, false);
    batch.put(Batch.at(...cellOf(kind)));
    studio.add(batch);
  }
  return studio;
}
