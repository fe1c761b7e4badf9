import type { Device } from '../content/keys';

/** What the machine is worked by when nothing is plugged into it. */
export const builtInDevice = (): Device => (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
