import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { ANIMATIONS, FRAME_SIZE } from '../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { placed, sweepOf } from '../../src/ui/weapons/viewer/framing';
import { ZOOMS } from '../../src/ui/weapons/viewer/look';
import { Projector } from '../../src/ui/weapons/viewer/projector';
import { reelOf } from '../../src/ui/weapons/viewer/reel';
import { viewerPage } from '../../tools/weapons/viewer';

const CLIPS = WEAPON_IDS.flatMap((weapon) => ANIMATIONS[weapon].clips.map((clip, row) => ({ weapon, clip, row })));
const play = (weapon, programme) => new Projector(reelOf(weapon, programme), true);

describe('the projector', () => {
  test('plays each of the 40 states at its rate: a loop goes round, and the others stop on their last frame', () => {
    expect(CLIPS).toHaveLength(40);
    for (const { weapon, clip, row } of CLIPS) {
      const projector = play(weapon, clip.name);
      projector.pass(0.5 / clip.fps);
      for (let beat = 0; beat < 2 * clip.frames; beat++) {
        const frame = clip.playback === 'loop' ? beat % clip.frames : Math.min(beat, clip.frames - 1);
        expect(projector.beat.value, `${weapon} ${clip.name}`).toEqual({ clip, row, frame });
        projector.pass(1 / clip.fps);
      }
      expect(projector.playing.value).toBe(clip.playback === 'loop');
    }
  });

  test('goes through all of a weapon’s states, each at its own rate, and starts again', () => {
    const projector = play('kernel_cannon', 'all');
    const shown = [0.01, 0.8, 6 / 11, 0.75, 1].map((seconds) => {
      projector.pass(seconds);
      return `${projector.beat.value.clip.name} ${projector.beat.value.frame}`;
    });
    expect(shown).toEqual(['charge 0', 'fire 0', 'cooldown 0', 'idle 0', 'charge 0']);
  });

  test('a step pauses and goes round at the ends, and Play from the last frame starts again', () => {
    const projector = play('bit_pistol', 'reload');
    const after = (act) => {
      act();
      projector.pass(0.25);
      return projector.beat.value.frame;
    };
    const [toggle, step, seek] = [() => projector.toggle(), (by) => () => projector.step(by), () => projector.seek(5)];
    expect([toggle, step(-1), step(1), seek, toggle, toggle, step(1)].map(after)).toEqual([0, 7, 0, 5, 7, 2, 3]);
  });
});

describe('the framing', () => {
  test('finds the box that holds a weapon in every frame, and refuses an empty atlas', () => {
    const atlas = { width: 2 * FRAME_SIZE, data: new Uint8Array(4 * FRAME_SIZE ** 2 * 4) };
    expect(() => sweepOf(atlas)).toThrow('empty');
    for (const [x, y] of [
      [70, 20],
      [FRAME_SIZE + 30, FRAME_SIZE + 90],
    ])
      atlas.data[(y * atlas.width + x) * 4 + 3] = 255;
    expect(sweepOf(atlas)).toEqual({ x: 30, y: 20, width: 41, height: 71 });
  });

  test('puts each pixel on whole pixels of any screen, and Fit shows the whole weapon', () => {
    const [corner, side, length] = [fc.nat(40), fc.integer({ min: 10, max: 88 }), fc.integer({ min: 100, max: 2000 })];
    const property = fc.property(
      fc.record({ x: corner, y: corner, width: side, height: side }),
      fc.record({ width: length, height: length }),
      fc.constantFrom(...ZOOMS),
      fc.constantFrom(1, 1.25, 2, 2.625, 3),
      (sweep, stage, zoom, density) => {
        const { x, y, width } = placed(sweep, stage, zoom, density);
        const scale = width / FRAME_SIZE;
        for (const value of [x, y, scale]) expect(value * density).toBeCloseTo(Math.round(value * density), 6);
        if (zoom !== 'fit') return;
        const [left, top] = [x + sweep.x * scale, y + sweep.y * scale];
        const gaps = [left, top, stage.width - left - sweep.width * scale, stage.height - top - sweep.height * scale];
        expect(Math.min(...gaps)).toBeGreaterThan(0);
      },
    );
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});

test('the page is the same bytes whatever NODE_ENV is, and has no path of this checkout', async () => {
  const atlases = Object.fromEntries(WEAPON_IDS.map((weapon) => [weapon, Buffer.from(weapon)]));
  const pages = [];
  for (const mode of ['development', 'production']) {
    vi.stubEnv('NODE_ENV', mode);
    pages.push(await viewerPage(atlases, {}));
  }
  vi.unstubAllEnvs();
  expect(pages[0] === pages[1]).toBe(true);
  expect(pages[0].includes(process.cwd())).toBe(false);
});
