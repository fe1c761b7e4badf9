import type { Zoom } from './framing';

/** How the viewer shows any weapon. */
export interface Look {
  zoom: Zoom;
  background: 'spotlight' | 'checks' | 'dark' | 'light';
  speed: number;
  grip: boolean;
  muzzle: boolean;
  axis: boolean;
}

export const MARKS = ['grip', 'muzzle', 'axis'] as const;

/** Each in the order that its button goes through. */
export const ZOOMS: readonly Zoom[] = ['fit', 1, 2, 3, 4, 6, 8];
export const BACKGROUNDS: readonly Look['background'][] = ['spotlight', 'checks', 'dark', 'light'];
export const SPEEDS: readonly number[] = [1, 0.5, 0.25, 2];

export const FIRST_LOOK: Look = {
  zoom: 'fit',
  background: 'spotlight',
  speed: 1,
  grip: false,
  muzzle: false,
  axis: false,
};
