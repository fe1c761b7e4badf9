import { posix } from 'node:path';
import { FRAME_GRIP, FRAME_SIZE, type Pixel } from '../../../src/content/weapons/animations';
import { ATLAS_COLUMNS, atlasCell } from '../pixels/sheet';
import type { StateArt, WeaponArt } from '../store/store';
import { GENERATOR, weaponPaths } from './layout';

const sliceKey = ([x, y]: Pixel, frame: number) => ({ frame, bounds: { x, y, w: 1, h: 1 }, pivot: { x: 0, y: 0 } });

/** The atlas as Aseprite's array form describes one: a tag for each state, and slices for the grip and the muzzle. */
export function asepriteOf(weapon: WeaponArt['weapon'], states: readonly Pick<StateArt, 'clip' | 'muzzles'>[]) {
  const size = { w: FRAME_SIZE, h: FRAME_SIZE };
  const cells = states.flatMap(({ clip }, row) =>
    Array.from({ length: clip.frames }, (_, frame) => ({ clip, ...atlasCell(row, frame) })),
  );
  return {
    // Importers such as Phaser's look a tag's frames up by their numbers.
    frames: cells.map(({ clip, x, y }, i) => ({
      filename: String(i),
      frame: { x, y, ...size },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, ...size },
      sourceSize: size,
      duration: Math.round(1000 / clip.fps),
    })),
    meta: {
      app: GENERATOR,
      version: '1.3',
      image: posix.basename(weaponPaths(weapon).atlas),
      format: 'RGBA8888',
      size: { w: ATLAS_COLUMNS * FRAME_SIZE, h: states.length * FRAME_SIZE },
      scale: '1',
      frameTags: states.map(({ clip }) => ({
        name: clip.name,
        from: cells.findIndex((cell) => cell.clip === clip),
        to: cells.findLastIndex((cell) => cell.clip === clip),
        direction: 'forward',
        color: '#000000ff',
        ...(clip.playback !== 'loop' && { repeat: '1' }),
      })),
      layers: [{ name: weapon, opacity: 255, blendMode: 'normal' }],
      slices: [
        { name: 'grip', color: '#0000ffff', keys: [sliceKey(FRAME_GRIP, 0)] },
        { name: 'muzzle', color: '#ff0000ff', keys: states.flatMap(({ muzzles }) => muzzles).map(sliceKey) },
      ],
    },
  };
}
