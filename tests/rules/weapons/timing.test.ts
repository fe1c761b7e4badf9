import { describe, expect, test } from 'vitest';
import { ANIMATIONS } from '../../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../../src/content/weapons/names';
import { TOP_UP, WEAPONS } from '../../../src/content/weapons/weapons';
import { wreckTank } from '../../../src/sim/siege/tanks';
import { frameOf, readiness } from '../../../src/sim/weapons/mount';
import { ofType, range, ticks } from '../arena';
import { run } from '../siege/yard';
import { firingRange, PULL, useOnce } from './range';

/** Holds the trigger, and returns each state that ran to its end, with its frame and whether it hit in each tick. */
function spells(weapon, seconds) {
  const { siege, mount } = firingRange(weapon);
  const all = [];
  for (let tick = 0; tick < ticks(seconds); tick++) {
    const events = run(siege, 0, PULL);
    if (ofType(events, 'weaponMoved').length > 0) all.push({ state: mount.state, frames: [], hits: [] });
    all.at(-1).frames.push(frameOf(mount));
    if (ofType(events, 'weaponFired').length > 0) all.at(-1).hits.push(frameOf(mount));
  }
  return all.slice(0, -1);
}

test('there are 40 states and 206 frames', () => {
  const clips = Object.values(ANIMATIONS).flatMap((animation) => animation.clips);
  expect([clips.length, clips.reduce((sum, { frames }) => sum + frames, 0)]).toEqual([40, 206]);
});

describe.each(WEAPON_IDS)('%s', (weapon) => {
  test('goes through all its states, each for frames / fps, and hits on its frames', () => {
    const ran = spells(weapon, 15);
    for (const { name, frames, fps } of ANIMATIONS[weapon].clips.slice(1)) {
      const own = ran.filter(({ state }) => state === name);
      expect(own.length).toBeGreaterThan(0);
      for (const spell of own) {
        expect(spell.frames).toHaveLength(Math.round((120 * frames) / fps));
        expect([...new Set(spell.frames)]).toEqual(range(0, frames - 1));
        expect(spell.hits).toEqual(['fire', 'fire_loop', 'attack'].includes(name) ? WEAPONS[weapon].hits : []);
      }
    }
    const rests = ran.filter(({ state }) => state === 'idle').map(({ frames }) => frames.length);
    expect([...new Set(rests)]).toEqual(WEAPONS[weapon].recharge > 0 ? [WEAPONS[weapon].recharge] : []);
  });

  test('finishes the move that a tap began, and is then idle and ready', () => {
    const { siege, mount } = firingRange(weapon);
    expect(ofType(useOnce(siege, 13), 'weaponFired')).toHaveLength(WEAPONS[weapon].hits.length);
    expect([mount.state, mount.ammo, readiness(mount)]).toEqual(['idle', WEAPONS[weapon].magazine, 1]);
  });
});

test('a magazine that is not full is reloaded after a rest', () => {
  const { siege } = firingRange('bit_pistol');
  const moves = ofType(useOnce(siege, 3), 'weaponMoved');
  expect(moves.map(({ state }) => state)).toEqual(['fire', 'idle', 'reload', 'idle']);
  expect(moves[2].tick - moves[1].tick).toBe(TOP_UP);
});

test('the weapon and the gun fire together', () => {
  const { siege } = firingRange('bit_pistol');
  run(siege, 0.15, { ...PULL, fire: true });
  expect([siege.shells.length, siege.arsenal.shots.length]).toEqual([1, 1]);
});

test('a wrecked tank loses its charge, and comes back with its weapon ready', () => {
  const { siege, tank, mount } = firingRange('kernel_cannon');
  run(siege, 0.5, PULL);
  wreckTank(siege, tank);
  expect(ofType(run(siege, 3, PULL), 'weaponFired')).toEqual([]);
  expect([mount.weapon, mount.state, readiness(mount)]).toEqual(['kernel_cannon', 'idle', 1]);
});
