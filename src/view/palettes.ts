import type { Landscape } from '../content/stage';

export interface Palette {
  zenith: string;
  /** Also the fog. */
  horizon: string;
  sun: string;
  /** The two tones of open ground, and of the lanes worn through it. */
  turf: readonly [string, string];
  lane: readonly [string, string];
  /** Tints of pines, and of tufts of grass. */
  pine: string;
  tuft: string;
  dust: string;
  /** What grows or settles on old brick. */
  moss: string;
  /** 1 lays snow on every upward face. */
  snow: number;
  /** 1 lays the lanes in concrete slabs. */
  paved: number;
  /** 1 heaps the open ground into dunes, and ripples it. */
  dunes: number;
  /** Pieces of scenery at high quality. */
  pines: number;
  ruins: number;
  works: number;
  tufts: number;
}

export const PALETTES: Record<Landscape, Palette> = {
  desert: {
    zenith: '#5f9ccb',
    horizon: '#f0d2a0',
    sun: '#ffe0b0',
    turf: ['#b0803f', '#d2a862'],
    lane: ['#96693c', '#bb9058'],
    pine: '#d9c49a',
    tuft: '#b59a55',
    dust: '#d9b478',
    moss: '#b08a4e',
    snow: 0,
    paved: 0,
    dunes: 1,
    pines: 0,
    ruins: 0,
    works: 0,
    tufts: 500,
  },
  grass: {
    zenith: '#5d93c4',
    horizon: '#ecd3a6',
    sun: '#ffd9a3',
    turf: ['#465d2b', '#837f3d'],
    lane: ['#80694a', '#a28c64'],
    pine: '#ffffff',
    tuft: '#b5bd5e',
    dust: '#b9a077',
    moss: '#5d6630',
    snow: 0,
    paved: 0,
    dunes: 0,
    pines: 520,
    ruins: 26,
    works: 0,
    tufts: 2200,
  },
  snow: {
    zenith: '#5f86c0',
    horizon: '#dbe3ea',
    sun: '#ffe9c8',
    turf: ['#b5d0ea', '#dcecf8'],
    lane: ['#9bb2cc', '#c0d5e8'],
    pine: '#b5d6d8',
    tuft: '#b9a381',
    dust: '#eef3fb',
    moss: '#9a9ea8',
    snow: 1,
    paved: 0,
    dunes: 0,
    pines: 560,
    ruins: 18,
    works: 0,
    tufts: 450,
  },
  industrial: {
    zenith: '#5a7096',
    horizon: '#dfb48e',
    sun: '#ffcb94',
    turf: ['#57533f', '#7b6848'],
    lane: ['#77766f', '#9b978b'],
    pine: '#d9c49a',
    tuft: '#a99a5c',
    dust: '#a09888',
    moss: '#3b3532',
    snow: 0,
    paved: 1,
    dunes: 0,
    pines: 130,
    ruins: 64,
    works: 22,
    tufts: 900,
  },
};
