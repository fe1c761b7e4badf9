import { describe, expect, test } from 'vitest';
import { ANIMATIONS, FRAME_GRIP, FRAME_SIZE, SPRITE_SIZE } from '../../src/content/weapons/animations';
import { WEAPON_COLOURS } from '../../src/content/weapons/colours';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { WEAPONS } from '../../src/content/weapons/weapons';
import { INK } from '../../src/view/weapons/rigs/materials';
import { Skeleton } from '../../src/view/weapons/rigs/skeleton';
import { renderSprite, renderState } from '../../tools/weapons/render';
import { readArt } from '../../tools/weapons/store/store';

const SIDES = [-FRAME_SIZE, FRAME_SIZE, -1, 1];
const placeOf = ([x, y]) => y * FRAME_SIZE + x;

/** A picture's opaque pixels, from their place in a frame to their colour. */
function pixelsOf({ width, height, data }, [left, top] = [0, 0]) {
  const bytes = Buffer.from(data);
  const pixels = new Map();
  for (let i = 0; i < width * height; i++) {
    if (bytes[i * 4 + 3] === 0) continue;
    pixels.set(
      placeOf([left + (i % width), top + Math.floor(i / width)]),
      `#${bytes.toString('hex', i * 4, i * 4 + 3)}`,
    );
  }
  return pixels;
}

function marginOf(pixels, size) {
  const along = [...pixels.keys()].flatMap((at) => [at % FRAME_SIZE, Math.floor(at / FRAME_SIZE)]);
  return Math.min(Math.min(...along), size - 1 - Math.max(...along));
}

function changed(a, b) {
  return [...new Set([...a.keys(), ...b.keys()])].filter((at) => a.get(at) !== b.get(at)).length;
}

/** How many pixels can't be reached from the grip. */
function adrift(pixels) {
  const reached = new Set([placeOf(FRAME_GRIP)]);
  for (const at of reached) for (const side of SIDES) if (pixels.has(at + side)) reached.add(at + side);
  return pixels.size - reached.size;
}

describe.each(WEAPON_IDS)('%s', (weapon) => {
  const { grip, tip, clips, melee } = ANIMATIONS[weapon];
  const picture = renderSprite(weapon);
  const sprite = pixelsOf(picture, [FRAME_GRIP[0] - grip[0], FRAME_GRIP[1] - grip[1]]);
  const states = clips.map((clip) => {
    const { frames, muzzles } = renderState(weapon, clip.name);
    return { ...clip, muzzles, pictures: frames.map((frame) => pixelsOf(frame)) };
  });

  test('the game loads what its rig gives now (else run npm run weapons:build)', async () => {
    const built = await readArt(weapon);
    expect(changed(pixelsOf(built.sprite), pixelsOf(picture))).toBe(0);
    for (const [row, { frames, muzzles, imported }] of built.states.entries()) {
      if (imported) continue;
      expect(muzzles).toEqual(states[row].muzzles);
      expect(frames.filter((frame, i) => changed(pixelsOf(frame), states[row].pictures[i]) > 0)).toHaveLength(0);
    }
  });

  test('its sprite has a margin and its accent, and is the first frame of its idle', () => {
    expect(marginOf(pixelsOf(picture), SPRITE_SIZE)).toBeGreaterThanOrEqual(1);
    expect([...sprite.values()]).toContain(WEAPON_COLOURS[weapon]);
    expect(changed(sprite, states[0].pictures[0])).toBe(0);
    expect(states[0].muzzles[0]).toEqual(tip);
  });

  test('each frame is one outlined piece, held at the grip, in the colours of the sprite', () => {
    const palette = new Set(sprite.values());
    for (const { name, pictures, muzzles } of states) {
      for (const [frame, pixels] of pictures.entries()) {
        const rim = [...pixels].filter(([at]) => SIDES.some((side) => !pixels.has(at + side)));
        expect(
          {
            adrift: adrift(pixels),
            held: pixels.has(placeOf(FRAME_GRIP)),
            tipped: pixels.has(placeOf(muzzles[frame])),
            outline: [...new Set(rim.map(([, colour]) => colour))],
            strange: [...pixels.values()].filter((colour) => !palette.has(colour)),
            clear: marginOf(pixels, FRAME_SIZE) >= 2,
          },
          `${name} ${frame}`,
        ).toEqual({ adrift: 0, held: true, tipped: true, outline: [INK], strange: [], clear: true });
      }
    }
  });

  test('the frames of a state differ by more than a speck, so no loop repeats its first', () => {
    for (const { name, frames, pictures } of states) {
      expect(pictures).toHaveLength(frames);
      for (const [i, later] of pictures.entries()) {
        for (const [j, earlier] of pictures.slice(0, i).entries()) {
          expect(changed(earlier, later), `${name} ${j} and ${i}`).toBeGreaterThanOrEqual(12);
        }
      }
    }
  });

  test('in every action a part moves against the part that carries it', () => {
    const skeleton = new Skeleton(weapon);
    const parts = skeleton.bones.filter(({ parent }) => (melee ? parent : parent?.parent));
    for (const { name, frames } of clips.filter((clip) => clip.frames > 1)) {
      const poses = Array.from({ length: frames }, (_, frame) => {
        skeleton.pose(name, frame);
        return parts.flatMap(({ stance: { x, y, pitch, size, girth } }) => [x, y, pitch, size, girth]).join();
      });
      expect(new Set(poses).size, name).toBeGreaterThan(1);
    }
  });

  if (!melee) return;

  test('its stroke is one sequence of twelve that winds up, strikes ahead and comes home', () => {
    const [, attack, recover] = states;
    const poses = [...attack.pictures, ...recover.pictures];
    expect(new Set(poses.map((pixels) => [...pixels].join())).size).toBe(12);
    expect(changed(poses[11], sprite)).toBe(0);
    expect(attack.muzzles[1][0]).toBeGreaterThan(tip[0]);
    const [x, y] = attack.muzzles[WEAPONS[weapon].hits[0]];
    expect(x).toBeLessThan(FRAME_GRIP[0] - 12);
    expect(y).toBeGreaterThan(tip[1] + 10);

    const skeleton = new Skeleton(weapon);
    const pose = (state, playhead) => {
      skeleton.pose(state, playhead);
      return skeleton.bones.map(({ matrix }) => matrix.toArray());
    };
    expect(pose('attack', 6)).toEqual(pose('recover', 0));
    // The side of a picture that was only turned would still face the viewer squarely.
    expect(pose('attack', 3)[0][10]).toBeLessThan(0.95);
  });
});
