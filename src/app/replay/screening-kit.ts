import type { Spot } from '../../input/gestures';
import type { Press } from '../../input/presses';
import type { Seat } from '../../sim/state';
import type { Exits } from '../../ui/replay/desk';
import { viewerFace } from '../../ui/replay/viewer';
import type { Kit } from '../kit';
import type { Screening } from './screening';

/** Tiles that a press moves the free camera by. */
const PAN = 1;
const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] } as const;

/** A mode's kit with the viewer's console and controls in place of its own. Nothing that it sees is paid or scored. */
export function screeningKit({ rules, admit, after, best, hear }: Kit, screening: Screening, exits: Exits): Kit {
  const lookAt = ({ clientX, clientY }: Spot): void => {
    if (screening.camera.value === 'free')
      screening.rig.goTo((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  };
  return {
    ...{ rules, admit, after, best, hear },
    face: viewerFace(screening, exits),
    witness() {},
    speed: screening.speed,
    pointing: { isCarrying: () => false, point() {}, cancel() {}, click: lookAt, tap: lookAt },
    take: (press, seat) => take(screening, exits, press, seat),
    shortcuts: { pause: () => screening.toggle(), camera: () => screening.switchCamera() },
  };
}

function take(screening: Screening, { leave }: Exits, press: Press, seat: Seat | null): boolean {
  if (press === 'back') leave();
  // These are a gamepad's bumpers. Their keys belong to no seat.
  else if ((press === 'cards' || press === 'speed') && seat !== null) screening.leap(press === 'speed' ? 1 : -1);
  else if (press === 'confirm') {
    // A button in focus has its own use for it.
    if (document.activeElement?.matches('button')) return false;
    screening.toggle();
  } else if (press in STEPS) {
    const [right, ahead] = STEPS[press as keyof typeof STEPS];
    const onBar = right && document.activeElement?.matches('.track input');
    if (screening.camera.value === 'free' && !onBar) screening.rig.pan(right * PAN, ahead * PAN);
    else if (right) screening.skip(right);
    else screening.hasten(ahead);
  } else return false;
  return true;
}
