import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EDITIONS } from '../../src/content/editions';
import { REPLAY_LIMITS } from '../../src/content/replays';
import { TOWER_KINDS } from '../../src/content/siege/names';
import { SUPPLY_KINDS } from '../../src/content/supplies';
import { emptyStage } from '../../src/sim/construction/beginnings';
import { cueNear } from '../../src/sim/replay/landmarks';
import { playBack } from '../../src/sim/replay/playback';
import { HASH_EVERY, lastLeg, lastOpening, lengthOf } from '../../src/sim/replay/recording';
import { Reel } from '../../src/sim/replay/reel';
import { readReplay, replayFileName, writeReplay } from '../../src/storage/replay-file';
import { DIRECTIONS, ticks } from './arena';
import { begin, hashOf, playOn, rulebookOf } from './runs';

const read = (...parts) => readReplay(new Blob(parts));
const playedBack = (recording) => playBack(rulebookOf(recording.setup), recording);
const FIXTURES = new URL('../fixtures/', import.meta.url);

function twoStages() {
  const recorder = playOn(begin({}));
  expect(recorder.next()).toBe(true);
  return playOn(recorder, 25);
}

describe('a recording', () => {
  const command = fc.record({
    direction: fc.constantFrom(null, ...DIRECTIONS),
    fire: fc.boolean(),
    weapon: fc.boolean(),
    withheld: fc.subarray([...SUPPLY_KINDS]),
  });
  const plot = fc.noBias(fc.nat(40));
  const order = fc.oneof(
    fc.record({ type: fc.constant('build'), plot, kind: fc.constantFrom(...TOWER_KINDS) }),
    fc.record({ type: fc.constant('level'), plot, levels: fc.constant(1) }),
    fc.record({ type: fc.constant('sell'), plot }),
    fc.record({ type: fc.constant('call') }),
  );
  const setups = fc.record({
    mode: fc.constantFrom('classic', 'endless', 'siege'),
    stage: fc.integer({ min: 1, max: 6 }),
    seed: fc.string({ unit: 'grapheme' }),
    players: fc.constantFrom(1, 2),
    arsenal: fc.boolean(),
  });
  const moves = fc.array(
    fc.record({ commands: fc.tuple(command, command), held: fc.noBias(fc.nat(200)), orders: fc.array(order) }),
    { minLength: 15, maxLength: 30 },
  );

  test('of any play goes through its file unchanged, and plays back to the same hash', async () => {
    const property = fc.asyncProperty(setups, moves, async (setup, script) => {
      const recorder = begin(setup);
      for (const { commands, held, orders } of script) {
        for (let tick = 0; tick < held; tick++) recorder.step(commands.slice(0, setup.players));
        for (const given of orders) recorder.order(given);
      }
      const recording = await read(writeReplay(recorder.recording()));
      expect(recording).toEqual(recorder.recording());
      const { state, game } = playedBack(recording);
      expect([state, hashOf({ ...recorder, game })]).toEqual(['ended', lastLeg(recording).end.hash]);
      if (game.phase !== 'lost') expect(game).toMatchObject({ players: recorder.game.players });
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('keeps the supplies that a slow connection withheld', () => {
    const recorder = begin({ mode: 'endless' });
    while (recorder.game.owed === 0) recorder.step([{ direction: null, fire: true, withheld: SUPPLY_KINDS }]);
    const recording = playOn(recorder, 2).recording();
    expect(playedBack(recording).state).toBe('ended');
    lastLeg(recording).withheld = [];
    expect(playedBack(recording).state).toBe('strayed');
  });

  test('runs from stage to stage', () => {
    const recorder = twoStages();
    const { state, game } = playedBack(recorder.recording());
    expect([state, game]).toEqual(['ended', recorder.game]);
  });

  test.each([1, 18, 35])('of Classic stage %i in co-op is under 20 kB', (stage) => {
    const recorder = playOn(begin({ stage, players: 2 }));
    expect(recorder.game.phase).toBe('won');
    expect(writeReplay(recorder.recording()).length).toBeLessThan(20_000);
  });
});

describe.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.replay.json')))('the fixture %s', (name) => {
  test('opens, and plays to its end unless the edition of its rules has been raised', async () => {
    const recording = await read(readFileSync(new URL(name, FIXTURES)));
    const allowed = recording.edition === EDITIONS[recording.setup.mode] ? ['ended'] : ['ended', 'strayed'];
    expect(allowed).toContain(playedBack(recording).state);
  });
});

test.each([
  [{ stage: 4 }, 'classic-4'],
  [{ mode: 'siege', stage: 6, tier: 'endless' }, 'siege-citadel-endless'],
  [{ custom: emptyStage('../mine') }, 'custom'],
])('a file is named for its stage, in none of the player’s words (%#)', (setup, venue) => {
  const name = replayFileName(begin(setup).recording(), new Date('2026-03-04T05:06:07Z'));
  expect(name).toBe(`beaconhold-${venue}-2026-03-04-05-06.replay.json`);
});

test.each(Object.entries(EDITIONS))('a fixture pins the rules of %s, edition %i', (mode, edition) => {
  expect(readdirSync(FIXTURES)).toContain(`${mode}-e${edition}-v1.replay.json`);
});

describe('a reel', () => {
  const settle = (reel) => {
    while (reel.work());
    return reel;
  };

  test('shows the same game after a seek as after playing up to there, in either direction', () => {
    const recording = twoStages().recording();
    const [first, length] = [recording.legs[0].ticks, lengthOf(recording)];
    const places = [length, 0, first + 1, first, HASH_EVERY, 3 * HASH_EVERY + 7, 1];
    const rules = rulebookOf(recording.setup);
    const [played, seen] = [settle(new Reel(rules, recording)), new Map()];
    for (; !seen.has(length); played.advance())
      if (places.includes(played.position) && !seen.has(played.position))
        seen.set(played.position, structuredClone(played.game));
    expect(played.finished).toBe(true);

    const reel = new Reel(rules, recording);
    for (const place of places) {
      reel.seek(place);
      expect([settle(reel).position, reel.game]).toEqual([place, seen.get(place)]);
    }
  });

  test('opens on the last stage’s first tick when asked for it', () => {
    const recording = twoStages().recording();
    const reel = new Reel(rulebookOf(recording.setup), recording);
    reel.seek(lastOpening(recording));
    expect(settle(reel).game).toMatchObject({ tick: 1, setup: { stage: recording.setup.stage + 1 } });
    expect(lastOpening(playOn(begin({}), 1).recording())).toBe(0);
  });

  test('marks each wave, boss and hit on the beacon where it is, and none that no hash vouches for', () => {
    const recorder = playOn(begin({ mode: 'siege' }), 200);
    while (recorder.game.phase !== 'lost') recorder.step([{ direction: null, fire: false }]);
    const recording = recorder.recording();
    const reel = settle(new Reel(recorder.rules, recording));
    const marked = (kind) => reel.landmarks.filter((mark) => mark.kind === kind);
    const at = (position) => {
      reel.seek(position);
      return settle(reel).game;
    };
    expect(marked('wave')).toHaveLength(recorder.game.wave);
    const [{ position: wave }, { position: boss }, { position: hit }] = ['wave', 'boss', 'hit'].map(
      (kind) => marked(kind)[0],
    );
    expect([at(wave - 1).wave, at(wave).wave, at(boss).wave]).toEqual([0, 1, 10]);
    expect(at(hit).health).toBeLessThan(at(hit - 1).health);
    expect(marked('hit').at(-1).position).toBe(lengthOf(recording));

    const stretch = Math.ceil(boss / HASH_EVERY) - 1;
    recording.legs[0].hashes[stretch] = '00000000';
    expect(settle(new Reel(recorder.rules, recording)).landmarks).toEqual(
      reel.landmarks.filter(({ position }) => position <= stretch * HASH_EVERY),
    );
  });

  test('marks each life that a campaign loses', () => {
    const recorder = begin({ mode: 'endless', seed: 'rev' });
    while (recorder.game.phase !== 'lost') recorder.step([{ direction: null, fire: false }]);
    const reel = settle(new Reel(recorder.rules, recorder.recording()));
    const statusAt = (position) => {
      reel.seek(position);
      return settle(reel).game.players[0].status;
    };
    const losses = reel.landmarks.filter(({ kind }) => kind === 'loss');
    expect(losses.map(({ position }) => [statusAt(position - 1), statusAt(position)])).toEqual([
      ['active', 'returning'],
      ['active', 'returning'],
      ['active', 'out'],
    ]);
  });

  test('cues the nearest boss or hit within reach, from 2 s before it', () => {
    const marks = [
      { kind: 'hit', position: 100 },
      { kind: 'wave', position: 3000 },
      { kind: 'boss', position: 5000 },
      { kind: 'hit', position: 5600 },
    ];
    const cues = [300, 3000, 4499, 4500, 5290, 5310].map((position) => cueNear(marks, position, 500));
    expect(cues).toEqual([0, null, null, 4760, 4760, 5360]);
  });

  test('shows nothing beyond the last hash that agrees', () => {
    const recording = playOn(begin({}), 45).recording();
    recording.legs[0].hashes[2] = '00000000';
    const reel = new Reel(rulebookOf(recording.setup), recording);
    reel.advance();
    expect([reel.ready, reel.position]).toEqual([false, 0]);
    reel.seek(Infinity);
    settle(reel).advance();
    expect([reel.strayed, reel.finished, reel.game.tick]).toEqual([true, true, 2 * HASH_EVERY]);
  });
});

describe('a replay’s file', () => {
  const recording = playOn(begin({ mode: 'siege', seed: '<b>灯台</b>' }), 12).recording();
  const text = writeReplay(recording);
  const edited = (edit) => {
    const copy = JSON.parse(text);
    edit(copy);
    return JSON.stringify(copy);
  };
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

  test('is the same after an editor has had it: a byte-order mark, CRLF, indented and sorted', async () => {
    const saved = await read(`\ufeff${JSON.stringify(JSON.parse(text), sorted, 2).replaceAll('\n', '\r\n')}\r\n\r\n`);
    expect([saved, playedBack(saved).state]).toEqual([recording, 'ended']);
  });

  const idle = (length) => ({
    ...recording.legs[0],
    ...{ ticks: length, tracks: [`${length}a`], hashes: Array(Math.floor(length / HASH_EVERY)).fill('00000000') },
  });
  test.each([
    [{ fault: 'notReplay' }, ''],
    [{ fault: 'notReplay' }, text.slice(0, -9)],
    [{ fault: 'notReplay' }, '{"version":2}'],
    [{ fault: 'profile' }, '{"version":2,"best":{}}'],
    [{ fault: 'tooBig' }, text.padEnd(REPLAY_LIMITS.megabytes * 1e6 + 1)],
    [{ fault: 'newer' }, edited((file) => Object.assign(file, { version: 2, legs: 'otherwise' }))],
    [{ fault: 'tooLong' }, edited((file) => file.legs.push(idle(ticks(REPLAY_LIMITS.hours * 3600))))],
    [{ fault: 'tooLong' }, edited((file) => file.legs.push(...Array(REPLAY_LIMITS.stages).fill(idle(1))))],
    [{ fault: 'tooBusy' }, edited(({ legs }) => legs[0].orders.push(...Array(5001).fill([7, { type: 'call' }])))],
    [{ fault: 'damaged', at: 'legs.0.tracks' }, edited(({ legs }) => legs[0].tracks.push('999999999a'))],
    [{ fault: 'damaged', at: 'setup.mode' }, edited(({ setup }) => Object.assign(setup, { mode: 'chess' }))],
  ])('is refused as %o', async (fault, content) => {
    expect(await read(content)).toEqual(fault);
  });

  test('that is mangled is refused, or plays to the recorded end, or stops', async () => {
    const paths = (value, path = []) =>
      value && typeof value === 'object'
        ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
        : [path];
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.nat(),
      fc.nat(200),
      fc.constantFrom('endless', 'classic', '__proto__'),
    );
    const byValue = fc.tuple(fc.constantFrom(...paths(JSON.parse(text)).slice(1)), junk).map(([path, value]) =>
      edited((file) => {
        path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
      }),
    );
    const byLetter = fc
      .tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), fc.stringMatching(/^[0-9a-t]?$/))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.oneof(byValue, byLetter), async (mangled) => {
      const opened = await read(mangled);
      const { state, game } = opened.fault ? { state: 'refused' } : playedBack(opened);
      outcomes.add(state);
      if (state === 'ended') expect(game.players).toEqual(playedBack(recording).game.players);
    });
    await fc.assert(property, { seed: 2, numRuns: 250 });
    expect([...outcomes].sort()).toEqual(['ended', 'refused', 'strayed']);
  });
});
