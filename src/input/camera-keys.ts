import { CAMERA_KEYS } from '../content/keys';
import type { Orbiter } from './gestures';

/** Of one repeat of a held key: radians, and a factor of the distance. */
const [TURN, ZOOM] = [Math.PI / 48, 1.04];
/** Repeats that a fresh press counts as, so that six make a quarter turn. */
const PRESS = 4;

/** Turns or zooms the camera if the key is one of the camera's, and says whether it was. */
export function steer(camera: Orbiter, { code, repeat }: Pick<KeyboardEvent, 'code' | 'repeat'>): boolean {
  const along = ([less, more]: readonly string[]): number =>
    (Number(code === more) - Number(code === less)) * (repeat ? 1 : PRESS);
  const [right, nearer] = [along(CAMERA_KEYS.turn), along(CAMERA_KEYS.zoom)];
  if (right) camera.orbit(-right * TURN, 0);
  if (nearer) camera.zoomBy(ZOOM ** -nearer);
  return !!(right || nearer);
}
