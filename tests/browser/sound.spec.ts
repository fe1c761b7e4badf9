import { expect, test } from '@playwright/test';
import { CUES } from '../../src/audio/cues';
import { CEILING } from '../../src/audio/mix/master';
import { bundle } from '../../tools/browser/bundle';

/** Of full scale: 80 dB down. */
const SILENCE = 1e-4;

let script = '';

test.beforeAll(async () => {
  script = await bundle('tests/browser/sound-page.ts', 'sound');
});

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

test('no crowd of sounds passes the ceiling', async ({ page }) => {
  const [fight, din] = await page.evaluate(async () => [
    await sound.measure(sound.siege('kernel_cannon', 4), 3),
    await sound.measure(sound.din(), 1),
  ]);
  expect(fight.rms).toBeGreaterThan(-25);
  expect(din.peak, 'the din gets past the limiter').toBeGreaterThan(0.7);
  expect(Math.max(fight.peak, din.peak)).toBeLessThanOrEqual(Math.fround(CEILING));
});

test('a pause holds a tune and the engines, and they go on after it', async ({ page }) => {
  const [before, paused, after] = await page.evaluate(() =>
    sound.listen(sound.classic(), { 1: (mixer) => mixer.setPaused(true), 2: (mixer) => mixer.setPaused(false) }, [
      [0, 1],
      [1.75, 2],
      [2, 3],
    ]),
  );
  expect(before.rms).toBeGreaterThan(-26);
  expect(paused.peak).toBeLessThan(SILENCE);
  expect(after.rms).toBeGreaterThan(-26);
});

for (const way of ['reset', 'setGain']) {
  test(`${way} silences a tune that is playing`, async ({ page }) => {
    const [before, after] = await page.evaluate(
      (way) =>
        sound.listen(
          null,
          { 0: (mixer) => mixer.play({ cue: 'lost', gain: 1, pan: 0 }), 1: (mixer) => mixer[way](0) },
          [
            [0, 1],
            [1.25, 2],
          ],
        ),
      way,
    );
    expect(before.peak).toBeGreaterThan(0.1);
    expect(after.peak).toBeLessThan(SILENCE);
  });
}

test('a sound comes from its side, and gives way to the alarm', async ({ page }) => {
  const [free, ducked, again] = await page.evaluate(() => {
    // At half strength, 6 dB down, the shot stays under the limiter.
    const shoot = (mixer) => mixer.play({ cue: 'shot', gain: 0.5, pan: 0.45 });
    // An alarm with no gain ducks the field all the same, and leaves only the shot to measure.
    const alarm = (mixer) => mixer.play({ cue: 'beaconHit', gain: 0, pan: 0 });
    const shots = [1, 2, 4];
    const steps = { 1.5: alarm, ...Object.fromEntries(shots.map((second) => [second, shoot])) };
    return sound.listen(
      null,
      steps,
      shots.map((second) => [second, second + 0.1]),
    );
  });
  expect(free.right - free.left).toBeGreaterThan(6);
  expect(Math.abs(free.rms + 6 - CUES.shot.loudness)).toBeLessThan(3);
  expect(Math.round(free.rms - ducked.rms)).toBe(9);
  expect(Math.abs(free.rms - again.rms)).toBeLessThan(1);
});
