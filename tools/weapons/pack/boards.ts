import { ANIMATIONS, FRAME_SIZE, type StateName } from '../../../src/content/weapons/animations';
import { WEAPON_COLOURS } from '../../../src/content/weapons/colours';
import { delaysOf, encodeGif } from '../pixels/gif';
import { LETTER_HEIGHT, letter, widthOf } from '../pixels/lettering';
import { type Box, blank, boundsOf, crop, fill, fromHex, type Picture, paste } from '../pixels/picture';
import type { StateArt, WeaponArt } from '../store/store';
import { ZOOM } from './layout';

export const BOARDS = ['attacks', 'utility'] as const;
export type Board = (typeof BOARDS)[number];

/** A weapon plays those that it has, in this order. */
const SHOWN: Record<Board, readonly StateName[]> = {
  attacks: ['fire', 'fire_loop', 'attack', 'recover'],
  utility: ['reload', 'recover', 'charge', 'cooldown'],
};

const BOARD_ZOOM = 3;
const COLUMNS = 4;
/** Pixels, before the zoom. */
const [GAP, PADDING, LINE] = [2, 4, LETTER_HEIGHT + 2];
/** Milliseconds for which a state's last frame is held. */
const HOLD = 500;
/** Milliseconds. A board changes only on these beats, which no weapon's frame is shorter than. */
const BEAT = 40;

const [FRAME, PANEL, CAPTION] = [fromHex('#1b2016'), fromHex('#3a432e'), fromHex('#ece8d4')];

interface Cue {
  /** Milliseconds. */
  start: number;
  state: StateName;
  picture: Picture;
}

/** All twelve at one scale, each at its own pace. */
export function boardGif(board: Board, arts: readonly WeaponArt[]): Uint8Array {
  // Arcs need the most room, so they share a row.
  const ordered = arts.toSorted((a, b) => Number(ANIMATIONS[a.weapon].melee) - Number(ANIMATIONS[b.weapon].melee));
  const acts = ordered.map(({ weapon, states }) => {
    const shown = SHOWN[board].flatMap((name) => states.filter(({ clip }) => clip.name === name));
    return { weapon, shown, bounds: boundsOf(...shown.flatMap(({ frames }) => frames)) };
  });
  const length = Math.max(...acts.map(({ shown }) => cuesOf(shown, 0).at(-1)?.start ?? 0)) + HOLD;
  const cues = acts.map(({ shown }) => cuesOf(shown, length));
  const { panels, backdrop } = layOut(
    acts.map(({ weapon, bounds }) => [Math.max(bounds.width, widthOf(weapon)), bounds.height + 2 * LINE + PADDING]),
  );
  const starts = [...new Set(cues.flat().map(({ start }) => start))].sort((a, b) => a - b);
  const shots = starts.map((now, shot) => {
    const picture = { ...backdrop, data: backdrop.data.slice() };
    for (const [i, { weapon, bounds }] of acts.entries()) {
      const { x, y, width, height } = panels[i] as Box;
      const cue = cues[i]?.findLast(({ start }) => start <= now) as Cue;
      const captions = y + height - PADDING - 2 * LINE + 2;
      const [left, top] = [x + ((width - bounds.width) >> 1), (y + captions - bounds.height) >> 1];
      paste(picture, crop(cue.picture, bounds), left, top);
      letter(picture, weapon, x + width / 2, captions, fromHex(WEAPON_COLOURS[weapon]));
      letter(picture, cue.state, x + width / 2, captions + LINE, CAPTION);
    }
    return { picture, delay: (starts[shot + 1] ?? length) - now };
  });
  return encodeGif(shots, { zoom: BOARD_ZOOM, loop: true });
}

/** The states one after another. A loop goes round as often as fits in `length`. */
function cuesOf(states: readonly StateArt[], length: number): Cue[] {
  let time = 0;
  return states.flatMap(({ clip, frames }) => {
    const rounds = clip.playback === 'loop' ? Math.floor((length * clip.fps) / clip.frames / 1000) : 1;
    return Array.from({ length: Math.max(1, rounds) }, () => frames)
      .flat()
      .map((picture) => {
        const start = Math.round(time / BEAT) * BEAT;
        time += 1000 / clip.fps;
        return { start, state: clip.name, picture };
      });
  });
}

/** A table whose columns and rows are as large as what is in them. */
function layOut(sizes: readonly [width: number, height: number][]): { panels: Box[]; backdrop: Picture } {
  const widths: number[] = [];
  const heights: number[] = [];
  for (const [i, [width, height]] of sizes.entries()) {
    const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    widths[column] = Math.max(widths[column] ?? 0, width + 2 * PADDING);
    heights[row] = Math.max(heights[row] ?? 0, height + 2 * PADDING);
  }
  const span = (lengths: number[], count = lengths.length): number =>
    lengths.slice(0, count).reduce((sum, length) => sum + length + GAP, GAP);
  const backdrop = blank(span(widths), span(heights));
  fill(backdrop, { x: 0, y: 0, width: backdrop.width, height: backdrop.height }, FRAME);
  const panels = sizes.map((_, i) => {
    const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    return { x: span(widths, column), y: span(heights, row), width: widths[column] ?? 0, height: heights[row] ?? 0 };
  });
  for (const panel of panels) fill(backdrop, panel, PANEL);
  return { panels, backdrop };
}

/** Every frame of one weapon, over its state's name. */
export function reelGif({ states }: WeaponArt): Uint8Array {
  const shots = states.flatMap(({ clip, frames }) => {
    const delays = delaysOf(clip.frames, clip.fps);
    const held = clip.playback === 'once' && clip.name !== 'attack' && clip.name !== 'charge';
    return frames.map((frame, i) => {
      const picture = blank(FRAME_SIZE, FRAME_SIZE);
      fill(picture, { x: 0, y: 0, width: FRAME_SIZE, height: FRAME_SIZE }, PANEL);
      letter(picture, clip.name, FRAME_SIZE / 2, FRAME_SIZE - LINE - PADDING, CAPTION);
      const delay = (delays[i] as number) + (held && i === frames.length - 1 ? HOLD : 0);
      return { picture: paste(picture, frame, 0, 0), delay };
    });
  });
  return encodeGif(shots, { zoom: ZOOM, loop: true });
}
