import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Flow } from '../../src/app/flow';
import { Logbook } from '../../src/app/logbook';
import { Notices } from '../../src/app/notices';
import { CAMPAIGN_RULES } from '../../src/app/rules';
import { EDITIONS } from '../../src/content/editions';
import { LOGBOOK_LIMITS } from '../../src/content/replays';
import { GOLD_A_WAVE } from '../../src/content/siege/rules';
import { playBack } from '../../src/sim/replay/playback';
import { lengthOf } from '../../src/sim/replay/recording';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { creditOnce } from '../../src/sim/siege/progress';
import { SIEGE_RULEBOOK } from '../../src/sim/siege/rulebook';
import { NEW_PROFILE } from '../../src/storage/profile';
import { RUN_KEY, RunStore } from '../../src/storage/run-store';
import { saveOf } from '../../src/storage/saved-run';
import { begin, hashOf, mockStorage, playOn } from './runs';

const rulesOf = (mode) => ({ ...CAMPAIGN_RULES, ...(mode === 'siege' && SIEGE_RULEBOOK), headStart: 0 });

/** One page on a shared storage. */
function tab(storage) {
  const [flow, notices] = [new Flow(DEFAULT_SETUP, rulesOf), new Notices()];
  const store = new RunStore(
    () => storage,
    (kind) => notices.postOnce({ kind }),
  );
  const lobby = { resume: (_, action) => action(), adopt() {} };
  const logbook = new Logbook(store, flow, lobby, { of: (mode) => ({ rules: rulesOf(mode) }) }, notices);
  const page = {
    flow,
    logbook,
    get recorder() {
      return flow.run.value.recorder;
    },
    told: () => notices.list.value.map(({ kind }) => kind),
    start(choice = {}) {
      flow.start({ ...DEFAULT_SETUP, ...choice });
      return page;
    },
    play(seconds) {
      flow.resume();
      playOn(page.recorder, seconds);
      flow.tick(() => []);
      flow.pause();
      return page;
    },
    quit() {
      flow.showTitle(DEFAULT_SETUP);
      return page;
    },
    resume() {
      logbook.resume(logbook.latest.value.key);
      return page;
    },
  };
  return page;
}

const lengths = (storage) => tab(storage).logbook.entries.value.map(({ run }) => lengthOf(run.recording));
const onlyKey = (storage) => [...storage.items.keys()][0];

describe('a saved run', () => {
  test.each([{ mode: 'classic' }, { mode: 'endless', arsenal: true, players: 2 }, { mode: 'siege' }])(
    'of %o goes on paused, as if the page had never closed, and its replay is whole',
    (choice) => {
      const storage = mockStorage();
      const first = tab(storage).start(choice).play(25);
      const second = tab(storage).resume();
      expect([second.flow.screen.value, hashOf(second.recorder)]).toEqual(['paused', hashOf(first.recorder)]);
      expect(hashOf(second.play(12).recorder)).toBe(hashOf(first.play(12).recorder));
      expect(playBack(second.recorder.rules, second.recorder.recording()).state).toBe('ended');
    },
  );

  test('is written at each stage, and opens at the result of one that was won', () => {
    const storage = mockStorage();
    const { score } = tab(storage).start().play().recorder.game;
    const second = tab(storage).resume();
    expect(second.flow.screen.value).toBe('won');
    second.flow.next();
    expect(tab(storage).resume().recorder.game).toMatchObject({ setup: { stage: 2 }, tick: 0, score });
    expect(playBack(CAMPAIGN_RULES, second.play(3).recorder.recording()).state).toBe('ended');
  });

  test('can be continued after leaving for the title, and only watched after a restart or a defeat', () => {
    const storage = mockStorage();
    const page = tab(storage).start().play(1).quit();
    page.resume().flow.retry();
    page.play(1).recorder.game.beacon.lamps = 0;
    page.play(1).quit();
    expect([page.logbook.latest.value, page.logbook.entries.value.length]).toEqual([null, 2]);
  });

  test('isn’t written for a game that was never played, or for the title’s', () => {
    const storage = mockStorage();
    tab(storage).start().quit().flow.tick(vi.fn());
    expect(storage.length).toBe(0);
  });

  test.each(['classic', 'siege'])('of %s in format version 1 opens, with its score', (mode) => {
    const storage = mockStorage();
    const text = readFileSync(new URL(`../fixtures/run-${mode}-v1.json`, import.meta.url), 'utf8');
    storage.setItem(`${RUN_KEY}fixture`, text);
    const { game } = tab(storage).resume().recorder;
    expect(game).toMatchObject({ setup: { mode }, score: JSON.parse(text).rest.standing.score });
    expect(game.score).toBeGreaterThan(0);
  });
});

describe('under a later edition of the rules, a run', () => {
  function migrated(choice, seconds) {
    const storage = mockStorage();
    const before = tab(storage).start(choice).play(seconds).recorder;
    EDITIONS[choice.mode]++;
    try {
      const page = tab(storage).resume();
      const after = structuredClone(page.recorder.game);
      expect(page.told()).toEqual(['migrated']);
      expect(playBack(before.rules, page.play(11).recorder.recording()).state).toBe('ended');
      expect(page.told()).toEqual([]);
      const kept = tab(storage).logbook.entries.value;
      expect(kept.map(({ run }) => run.recording.edition - (run.rest ? 1 : 0))).toEqual(
        Array(2).fill(before.recording().edition),
      );
      return [before.game, after];
    } finally {
      EDITIONS[choice.mode]--;
    }
  }

  test.each([
    [40, 1],
    [900, 2],
  ])('of Classic after %i s begins stage %i with what it had earned', (seconds, stage) => {
    const [{ score, lives, players }, after] = migrated({ mode: 'classic' }, seconds);
    expect(after).toMatchObject({ setup: { stage }, tick: 0, score, lives, players: [{ cogs: players[0].cogs }] });
  });

  test('of Siege begins its wave again with its towers, scrap and cards', () => {
    const [before, after] = migrated({ mode: 'siege' }, 200);
    const { cleared, scrap, health, commander } = before;
    const towers = before.towers.map(({ kind, x, y, level, spent }) => ({ kind, x, y, level, spent }));
    expect([cleared, commander.picked, towers.length]).not.toContain(0);
    expect(after).toMatchObject({ wave: cleared, cleared, scrap, health, commander, towers, raiders: [] });
  });

  test('that was taken up and never played leaves no empty replay', () => {
    const storage = mockStorage();
    const { score } = tab(storage).start().play(40).recorder.game;
    const { classic } = EDITIONS;
    try {
      for (const later of [1, 2]) {
        EDITIONS.classic = classic + later;
        tab(storage).resume().quit();
      }
      const kept = tab(storage).logbook.entries.value.map(({ run }) => run);
      expect(kept.filter(({ rest }) => !rest).map(({ recording }) => recording.edition)).toEqual([classic]);
      expect(kept.flatMap(({ rest }) => rest?.game.score ?? [])).toEqual([score]);
    } finally {
      EDITIONS.classic = classic;
    }
  });

  test('costs no other run its place in a full logbook, and isn’t the first to go for being short', () => {
    const storage = mockStorage();
    for (let run = 0; run < LOGBOOK_LIMITS.unfinished; run++) tab(storage).start().play(1);
    const unfinished = () => tab(storage).logbook.entries.value.filter(({ run }) => run.rest);
    EDITIONS.classic++;
    try {
      const { id } = tab(storage).resume().flow.run.value;
      expect(unfinished()).toHaveLength(LOGBOOK_LIMITS.unfinished);
      tab(storage).start().play(2);
      expect(unfinished().map(({ run }) => run.id)).toContain(id);
    } finally {
      EDITIONS.classic--;
    }
  });

  test('is paid back for a tower or a card that is no longer allowed', () => {
    const towers = [{ kind: 'cannon', plot: 9999, level: 3, targeting: 'first', spent: 70 }];
    const siege = { cleared: 4, health: 9, scrap: 5, level: 3, experience: 0, picks: 1, cards: ['withdrawn'], towers };
    const game = SIEGE_RULEBOOK.restore(
      { ...DEFAULT_SETUP, mode: 'siege' },
      { score: 1, lives: 0, keepers: [], siege },
    );
    expect(game).toMatchObject({ towers: [], scrap: 75, health: 9, commander: { picks: 2, picked: 0 } });
  });
});

describe('two tabs', () => {
  test('that both go on with one run each keep their own progress', () => {
    const storage = mockStorage();
    tab(storage).start().play(1);
    const [one, other] = [tab(storage).resume(), tab(storage).resume()];
    one.play(9);
    other.logbook.save();
    expect(lengths(storage)).toHaveLength(1);
    other.play(2);
    one.play(1);
    expect(lengths(storage).sort((a, b) => a - b)).toEqual([other, one].map(({ recorder }) => recorder.game.tick));
  });

  test('are paid for each wave of a run once between them, in whatever order they clear them', () => {
    const property = fc.property(fc.array(fc.tuple(fc.nat(1), fc.constantFrom('a', 'b'))), (clears) => {
      const reached = { a: [0, 0], b: [0, 0] };
      let progress = NEW_PROFILE.siege;
      for (const [which, run] of clears) {
        const credited = reached[run][which]++;
        progress = creditOnce(progress, run, { stageId: 'meadow', tier: 'gold', cleared: credited + 1 }, credited);
      }
      expect(progress.gold).toBe((Math.max(...reached.a) + Math.max(...reached.b)) * GOLD_A_WAVE);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('storage', () => {
  test('that is full gives one notice, and the run can be continued until the page closes', () => {
    const storage = mockStorage();
    const page = tab(storage).start().play(1);
    const stored = new Map(storage.items);
    storage.full = true;
    const hash = hashOf(page.play(1).play(1).recorder);
    expect([hashOf(page.quit().resume().recorder), page.told(), storage.items]).toEqual([hash, ['blocked'], stored]);
  });

  test('that is damaged anywhere is set aside, and the good copy is used', () => {
    const clean = mockStorage();
    const hash = hashOf(tab(clean).start().play(3).recorder);
    const [key, text] = [...clean.items][0];
    const [from, to] = [text.indexOf('"game"'), text.indexOf('"checksum"')];
    const property = fc.property(fc.noBias(fc.integer({ min: from, max: to })), fc.boolean(), (at, cut) => {
      const storage = mockStorage();
      const damaged = text.slice(0, at) + (cut ? '' : `${text[at] === '7' ? 8 : 7}${text.slice(at + 1)}`);
      storage.items.set(key, damaged).set(`${key}.good`, text);
      const page = tab(storage).resume();
      expect([hashOf(page.recorder), page.told(), storage.getItem(`${key}.damaged`)]).toEqual([
        hash,
        ['damaged'],
        damaged,
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each([
    ['format', (run) => ({ version: run.version + 1 })],
    ['edition', (run) => ({ ...run, recording: { ...run.recording, edition: EDITIONS.classic + 1 } })],
  ])('from a newer %s is never overwritten', (_, newer) => {
    const storage = mockStorage();
    const page = tab(storage).start().play(1);
    const key = onlyKey(storage);
    const text = JSON.stringify(newer(JSON.parse(storage.getItem(key))));
    storage.setItem(key, text);
    page.play(1).quit();
    expect([storage.getItem(key), page.logbook.store.newer, lengths(storage).length]).toEqual([text, 1, 1]);
  });

  test('drops the oldest replays and the shortest unfinished runs, and never the long one', () => {
    const storage = mockStorage();
    const store = new RunStore(() => storage, expect.fail);
    const [long, short] = [playOn(begin({}), 2), playOn(begin({}), 1)];
    store.save(saveOf('long', long, 0), null);
    for (let time = 1; time <= 15; time++) {
      store.save(saveOf(`short${time}`, short, time), null);
      store.save({ ...saveOf(`over${time}`, short, time), rest: null }, null);
    }
    const ids = store.list().map(({ run }) => run.id);
    expect(ids).toHaveLength(LOGBOOK_LIMITS.unfinished + LOGBOOK_LIMITS.finished);
    expect(['long', 'short15', 'over15', 'over4', 'over3'].map((id) => ids.includes(id))).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});
