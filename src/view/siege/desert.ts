import { Stand } from '../detail/stand';
import { BUILT, GROWN, type Scenery } from '../land/scenery';
import { houseMaterial } from '../look/house';
import type { Weather } from '../look/weather';
import { PALETTES } from '../palettes';
import { adobe, palm, scrub } from './models/desert';

/** Gives the desert its own scenery, which only Siege needs. */
export function settleDesert(scenery: Scenery, weather: Weather): void {
  const [built, grown] = [houseMaterial(weather, BUILT), houseMaterial(weather, GROWN)];
  const low = houseMaterial(weather, { sways: true });
  const { desert } = PALETTES;
  scenery.adopt(desert, new Stand(adobe(), built, 50), { count: 50, from: 3.6, to: 24, scale: [0.85, 1.2], plot: 2.7 });
  scenery.adopt(desert, new Stand(palm(), grown, 130), { count: 130, from: 4.2, to: 24, scale: [0.7, 1.2] });
  scenery.adopt(desert, new Stand(scrub(), low, 220, false), { count: 220, from: 0.9, to: 20, scale: [0.7, 1.6] });
}
