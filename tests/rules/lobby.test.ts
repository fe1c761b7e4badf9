import { signal } from '@preact/signals';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Workbench } from '../../src/app/construction/workbench';
import { Workshop } from '../../src/app/construction/workshop';
import { Flow } from '../../src/app/flow';
import { Kits } from '../../src/app/kits';
import { Lobby } from '../../src/app/lobby';
import { Logbook } from '../../src/app/logbook';
import { Notices } from '../../src/app/notices';
import { CAMPAIGN_RULES } from '../../src/app/rules';
import { emptyStage } from '../../src/sim/construction/beginnings';
import { WITH_PARTNER } from '../../src/sim/seats';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { SIEGE_RULEBOOK } from '../../src/sim/siege/rulebook';
import { RunStore } from '../../src/storage/run-store';
import { mockStorage, playOn } from './runs';

const kitOf = (rules) => ({
  rules: { ...CAMPAIGN_RULES, ...rules, headStart: 0 },
  admit: (setup) => setup,
  after: () => ({}),
});
// The editor tidies the page's address as it is left.
beforeEach(() => vi.stubGlobal('location', { href: 'https://example.org/' }));

const settle = () => new Promise(setImmediate);

/** A page whose later scripts come when told to. Its models are a mock, and all here. */
function page(storage, choice = {}) {
  let release = () => {};
  const network = new Promise((resolve) => {
    release = resolve;
  });
  const kits = new Kits(
    { classic: kitOf(), endless: kitOf() },
    {
      siege: () => network.then(() => kitOf(SIEGE_RULEBOOK)),
      weapons: () => network,
      partner: () => network.then(() => 'bot'),
    },
  );
  const waiting = signal(null);
  waiting.subscribe((action) => {
    waiting.value = null;
    action?.();
  });
  const casting = { waiting, whenAllHere: (action) => action() };
  const [flow, notices] = [new Flow(DEFAULT_SETUP, (mode) => kits.of(mode).rules), new Notices()];
  const lobby = new Lobby({ ...DEFAULT_SETUP, ...choice }, flow, kits, casting, notices);
  const logbook = new Logbook(new RunStore(() => storage, expect.unreachable), flow, lobby, kits, notices);
  return {
    ...{ flow, lobby, kits, casting, logbook },
    resume: () => logbook.resume(logbook.entries.value.find(({ run }) => run.recording.setup.mode === 'siege').key),
    showing: () => [flow.screen.value, flow.game.value.setup.mode],
    arrive() {
      release();
      return settle();
    },
  };
}

async function savedSiege(choice = {}) {
  const storage = mockStorage();
  const { flow, lobby, arrive } = page(storage, { mode: 'siege', ...choice });
  await arrive();
  lobby.start();
  playOn(flow.run.value.recorder, 1);
  lobby.quit();
  return storage;
}

const unfinished = (storage) => page(storage).logbook.entries.value.map(({ run }) => !!run.rest);

describe('while Siege’s script is on its way', () => {
  test('Continue, pressed twice, takes the run up once, and it can be continued again', async () => {
    const storage = await savedSiege();
    const { lobby, resume, arrive, showing } = page(storage);
    resume();
    resume();
    expect([lobby.starting.value, lobby.resuming.value]).toEqual([true, true]);
    await arrive();
    expect([...showing(), lobby.starting.value]).toEqual(['paused', 'siege', false]);
    lobby.quit();
    expect(unfinished(storage)).toEqual([true]);
  });

  test('Start has the last word over Continue', async () => {
    const { lobby, resume, arrive, showing } = page(await savedSiege());
    resume();
    lobby.start();
    await arrive();
    expect(showing()).toEqual(['play', 'classic']);
  });

  test('Continue has the last word over Start', async () => {
    const { lobby, resume, arrive, showing } = page(await savedSiege(), { mode: 'siege' });
    lobby.start();
    resume();
    await arrive();
    expect(showing()).toEqual(['paused', 'siege']);
  });

  test('a replay can be watched, and Siege’s title follows it', async () => {
    const { flow, arrive, showing } = page(mockStorage(), { mode: 'siege' });
    flow.watch({ held: signal(false) }, CAMPAIGN_RULES.create(DEFAULT_SETUP));
    await arrive();
    expect(showing()).toEqual(['replay', 'classic']);
    flow.stopWatching();
    await settle();
    expect(showing()).toEqual(['title', 'siege']);
  });

  test('a replay that waits for the same script stays up', async () => {
    const { flow, lobby, arrive } = page(mockStorage(), { mode: 'siege' });
    lobby.whenReady(lobby.setup.value, () => flow.watch({ held: signal(false) }, CAMPAIGN_RULES.create(DEFAULT_SETUP)));
    expect([lobby.starting.value, lobby.resuming.value]).toEqual([true, false]);
    await arrive();
    expect(flow.screen.value).toBe('replay');
  });

  test('no presses on the title end a saved run, or the one that they start', async () => {
    const presses = fc.array(fc.constantFrom('resume', 'start', 'classic', 'siege', 'arrive'), { maxLength: 6 });
    const { items } = await savedSiege();
    await fc.assert(
      fc.asyncProperty(presses, async (pressed) => {
        const storage = mockStorage();
        for (const item of items) storage.setItem(...item);
        const { flow, lobby, resume, arrive } = page(storage);
        const deeds = { resume, arrive, start: () => lobby.start() };
        for (const press of pressed) {
          if (flow.screen.value === 'title') await (deeds[press] ? deeds[press]() : lobby.choose({ mode: press }));
        }
        const run = flow.run.value;
        await arrive();
        if (run) expect(flow.run.value).toBe(run);
        lobby.quit();
        expect(unfinished(storage)).toEqual([true]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test.each([
  ['its own', 'harbour', ['debug_hammer']],
  ['another', 'reef', undefined],
])('a link’s weapons after %s run is continued', async (_, seed, kept) => {
  const weapons = ['debug_hammer'];
  const { lobby, resume, arrive } = page(await savedSiege({ seed, weapons }), {
    mode: 'siege',
    seed: 'harbour',
    weapons,
  });
  await arrive();
  resume();
  await settle();
  expect(lobby.setup.value.weapons).toEqual(kept);
});

test.each([
  ['is fetched for a draft', () => {}, 'play'],
  ['starts nothing once the editor has been left', (workshop) => workshop.leave(), 'title'],
])('a bot that was chosen on a link’s page %s', async (_, meanwhile, screen) => {
  const parts = page(mockStorage());
  const stage = emptyStage('Mine');
  const workshop = new Workshop({
    ...parts,
    view: { lay() {} },
    layer: {},
    bench: new Workbench({ stage, base: stage }),
  });
  workshop.back();
  workshop.choose(WITH_PARTNER);
  workshop.tryDraft();
  meanwhile(workshop);
  await parts.arrive();
  expect([parts.flow.screen.value, parts.kits.of('classic').partner]).toEqual([screen, 'bot']);
});
