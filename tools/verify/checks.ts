import type { Frame } from '@playwright/test';
import { CUES } from '../../src/audio/cues';
import { ENGINES } from '../../src/audio/cues/engines';
import { OPENING_SLOTS } from '../../src/content/slots';
import { seconds } from '../../src/content/time';
import type { Summary } from '../../src/sim/summary';
import { en } from '../../src/ui/text/en';
import { sourceVersion, VERSION_TAG } from '../release/version';
import type { Probe } from './probe';
import type { Visit } from './visit';

declare const probe: Probe;
declare const battleCity: { summary(): Summary | null; step(ticks: number): void; draw(): unknown };

/** Says what it found, or throws what is wrong. */
type Check = (game: Frame, visit: Visit) => Promise<string>;

async function version(game: Frame): Promise<string> {
  const found = await game.locator(`meta[name="${VERSION_TAG}"]`).getAttribute('content');
  const wanted = sourceVersion();
  if (found !== wanted) throw new Error(`the site has version ${found}, but these sources make ${wanted}`);
  return `version ${found}`;
}

async function models(game: Frame, visit: Visit): Promise<string> {
  await visit.until(async () => {
    await noErrors(game, visit);
    if (!(await game.evaluate(() => 'battleCity' in window))) throw new Error('the game did not start');
    return (await game.locator('progress').count()) === 0;
  }, 'the models were still loading');

  // The game checks each file's hash and reads it, and offers to try again if either fails.
  if ((await game.getByRole('button', { name: en.models.retry }).count()) > 0) {
    const warnings = await game.evaluate(() => probe.warnings);
    throw new Error(`a model did not load: ${warnings.join('; ')}`);
  }
  const arrived = visit.responses.filter((response) => response.ok()).map((response) => response.url());
  const missing = OPENING_SLOTS.filter((slot) => !arrived.some((url) => url.includes(`/assets/${slot}-`)));
  if (missing.length > 0) throw new Error(`no model was downloaded for ${missing.join(', ')}`);
  return `${OPENING_SLOTS.length} models`;
}

async function sounds(game: Frame, visit: Visit): Promise<string> {
  const count = Object.keys({ ...CUES, ...ENGINES }).length;
  await game.getByRole('button', { name: en.action.start, exact: true }).click();
  await visit.until(
    () => game.evaluate((wanted) => probe.sounds >= wanted && probe.audio?.state === 'running', count),
    `the ${count} sounds were not ready after a click`,
  );
  return `${count} sounds`;
}

async function stage(game: Frame, visit: Visit): Promise<string> {
  const play = (ticks: number): Promise<Summary | null> =>
    game.evaluate((count) => {
      battleCity.step(count);
      return battleCity.summary();
    }, ticks);
  const before = await visit.until(async () => {
    const summary = await play(seconds(1));
    return summary?.phase === 'playing' && summary;
  }, 'the stage did not start');

  const { keyboard } = visit.page;
  for (const key of ['KeyW', 'Space']) await keyboard.down(key);
  const after = await play(seconds(0.5));
  for (const key of ['KeyW', 'Space']) await keyboard.up(key);
  await game.evaluate(() => battleCity.draw());
  if (after?.players[0]?.y === before.players[0]?.y) throw new Error('the tank did not answer the W key');
  return 'a stage starts and answers keys';
}

async function noErrors(game: Frame, { responses }: Visit): Promise<string> {
  // The game asks again for a model, so a refusal of one is not yet a failure.
  const refused = responses
    .filter((response) => response.status() >= 400 && !response.url().endsWith('.glb'))
    .filter((response) => response.frame() === game)
    .map((response) => `${response.url()} answered with status ${response.status()}`);
  const [first] = [...refused, ...(await game.evaluate(() => probe.errors))];
  if (first) throw new Error(first);
  return 'no errors';
}

/** In order: the click on Start is both the gesture that sound needs, and what gives a frame the keyboard. */
export const CHECKS: readonly Check[] = [version, models, sounds, stage, noErrors];
