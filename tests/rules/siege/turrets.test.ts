import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { SHOTS } from '../../../src/content/siege/towers';
import { createWeather } from '../../../src/view/look/weather';
import { Turrets } from '../../../src/view/siege/turrets';
import { Wardrobe } from '../../../src/view/wardrobe';
import { dummy, lost, tower, volley, yard } from './yard';

const UP = new Vector3(0, 1, 0);

/** A tower fires at dummies behind it. Returns how far each lies along its drawn barrel's line, and to its side. */
function sighted(kind, places) {
  const siege = yard();
  const shooter = tower(siege, kind, 3, 2);
  const targets = places.map(([x, y, remaining]) => dummy(siege, shooter.x + x, shooter.y + y, 'anvil', { remaining }));
  const turrets = new Turrets(new Wardrobe(createWeather()));
  turrets.observe(siege);
  turrets.observe({ ...siege, news: volley(siege, shooter) });
  const { aim } = turrets.turrets.get(shooter.id);
  return targets.map((target) => {
    const { x, z } = new Vector3(target.x - shooter.x, 0, target.y - shooter.y).applyAxisAngle(UP, -aim);
    return { ahead: -z, aside: Math.abs(x), hurt: lost(target) > 0 };
  });
}

test.each(['cannon', 'dart', 'ricochet', 'sniper', 'flame'])('a %s points at its target as it fires', (kind) => {
  expect(sighted(kind, [[0, 2.5, 0]])).toMatchObject([{ ahead: expect.closeTo(2.5), aside: expect.closeTo(0) }]);
});

test('a flame is drawn over all that it burns, though the oldest of them is near and to one side', () => {
  const burnt = sighted('flame', [
    [0.7, 1.5, 2],
    [0, 2.8, 0],
    [-0.3, 2.5, 1],
  ]);
  expect(burnt.map(({ hurt }) => hurt)).toEqual([true, true, true]);
  expect(Math.max(...burnt.map(({ aside }) => aside))).toBeLessThan(SHOTS.jetHalfWidth);
});
