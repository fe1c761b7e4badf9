import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importProfile } from '../../src/app/profile-import';
import { LANGUAGES } from '../../src/content/choices';
import { CUSTOM_LIMITS } from '../../src/content/custom-stage';
import { CARD_IDS, CARDS } from '../../src/content/siege/cards';
import { SIEGE_STAGE_IDS } from '../../src/content/siege/names';
import { GOLD_A_WAVE, TIERS } from '../../src/content/siege/rules';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { buyCard, credit } from '../../src/sim/siege/progress';
import { withCleared } from '../../src/storage/cleared';
import { NEW_PROFILE, ProfileStore } from '../../src/storage/profile';
import { LARGEST_PROFILE_FILE } from '../../src/storage/profile-file';
import { profileText } from '../../src/storage/profile-text';
import { mayHoldStage, stagesIn } from '../../src/storage/stage-file';

const fixture = (version) => readFileSync(new URL(`../fixtures/profile-v${version}.json`, import.meta.url), 'utf8');
const TEXT = fixture(2);
const VETERAN = JSON.parse(TEXT);
const [GARDEN] = VETERAN.stages;

/** A browser with this profile. `profile` is what a reload would find. */
function browser(profile) {
  const items = new Map(profile && [['beaconhold.profile', JSON.stringify(profile)]]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const open = () => new ProfileStore(() => storage, expect.unreachable);
  return {
    get profile() {
      return open().current;
    },
    async take(content) {
      const report = await importProfile(new Blob([content]), { rewrite: (change) => open().update(change) });
      return { refused: report.refused, said: report.words().join(' ') };
    },
  };
}

async function merged(ours, ...files) {
  const here = browser(ours);
  for (const file of files) expect(await here.take(profileText(file))).toMatchObject({ refused: false });
  return here.profile;
}

const withSiege = (siege) => ({ ...NEW_PROFILE, siege: { ...NEW_PROFILE.siege, ...siege } });
const withStages = (...stages) => ({ ...NEW_PROFILE, stages });
/** Each number gives another design. */
const design = (name, number) => ({
  ...GARDEN,
  name,
  gates: [{ x: 1 + (number % 25), y: 1 + Math.floor(number / 25) }],
});
const designs = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => design(`No. ${from + index}`, from + index));

const NAMES = ['Quay', 'Quay 2', '灯台の庭', 'مَنارة', '<b>"$t(name)"</b>', '🌊'.repeat(20), `x${'🌊'.repeat(19)}`];
const figure = fc.oneof(fc.nat(500), fc.maxSafeNat());
const PROFILES = fc.record({
  version: fc.constant(2),
  best: fc.record({ classic: figure, endless: figure, arsenal: figure }),
  cleared: fc.record({ classic: fc.subarray([1, 2, 9, 10, 35]), endless: figure }),
  siege: fc.record({
    gold: figure,
    stages: fc.dictionary(fc.constantFrom(...SIEGE_STAGE_IDS), fc.record({ medals: fc.nat(4), highestWave: figure })),
    cards: fc.shuffledSubarray(CARD_IDS.filter((id) => CARDS[id].gold > 0)),
    weapons: fc.shuffledSubarray(WEAPON_IDS.slice(1)),
    carried: fc.tuple(fc.constantFrom(...WEAPON_IDS), fc.constantFrom(...WEAPON_IDS)),
    taught: fc.boolean(),
    paid: fc.dictionary(fc.constantFrom('a1', 'b2', 'c3', 'toString'), fc.nat(80)),
  }),
  stages: fc.uniqueArray(
    fc.tuple(fc.constantFrom(...NAMES), fc.nat(5)).map(([name, number]) => design(name, number)),
    { selector: ({ name }) => name },
  ),
  settings: fc
    .record({
      volume: fc.nat(20).map((step) => step / 20),
      muted: fc.boolean(),
      language: fc.constantFrom(null, ...LANGUAGES),
      keys: fc.constantFrom(NEW_PROFILE.settings.keys, VETERAN.settings.keys),
    })
    .map((settings) => ({ ...NEW_PROFILE.settings, ...settings })),
});

describe('a won stage', () => {
  const clearedBy = (...wins) =>
    wins.reduce((cleared, win) => withCleared(cleared, { ...DEFAULT_SETUP, ...win }), NEW_PROFILE.cleared);

  test('of Classic is kept once, and a later lap counts for its layout', () => {
    expect(clearedBy({ stage: 10 }, { stage: 35 }, { stage: 10 }, { stage: 37 })).toEqual({
      classic: [2, 10, 35],
      endless: 0,
    });
  });

  test('of Endless is kept if it is the highest', () => {
    expect(clearedBy({ mode: 'endless', stage: 8 }, { mode: 'endless', stage: 3 })).toEqual({
      classic: [],
      endless: 8,
    });
  });

  test('that a player made counts for nothing', () => {
    expect(clearedBy({ custom: GARDEN })).toBe(NEW_PROFILE.cleared);
  });
});

describe('a profile file', () => {
  test('gives a new browser exactly the profile that was exported', () =>
    fc.assert(
      fc.asyncProperty(PROFILES, async (profile) => {
        expect(await merged(undefined, profile)).toEqual(profile);
      }),
      { seed: 7, numRuns: 60 },
    ));

  test('of version 1 is migrated as a stored one is', async () => {
    const here = browser();
    await here.take(fixture(1));
    expect(here.profile).toEqual(browser(JSON.parse(fixture(1))).profile);
    expect(here.profile).toMatchObject({ version: 2, best: { classic: 48200 } });
  });

  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toSorted()) : value;
  test.each([
    ['a byte-order mark', `\ufeff${TEXT}`],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['one line', JSON.stringify(VETERAN)],
    ['tabs, sorted names and blank lines', `\n\n${JSON.stringify(VETERAN, sorted, '\t')}  \n\n`],
    ['escapes for all but ASCII', TEXT.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)],
    ['whole numbers as decimals', TEXT.replace('48200', '48200.0')],
    ['a note added', JSON.stringify({ note: 'laptop', ...VETERAN })],
  ])('saved with %s is the same profile', async (_, text) => {
    const here = browser();
    await here.take(text);
    expect(here.profile).toEqual(VETERAN);
    expect((await here.take(TEXT)).said).toContain('already has all');
  });

  test.each([
    ['from a newer version', '{"version": 3}', 'newer version'],
    ['too large', TEXT.padEnd(LARGEST_PROFILE_FILE + 1), 'over 1 MB'],
    ['empty', '', 'isn’t valid JSON'],
    ['cut short', TEXT.slice(0, 300), 'cut short'],
    ['a stage', GARDEN.rows.join('\r\n'), 'Open it in Construction'],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), 'UTF-8'],
    ['in a Windows code page', Buffer.from(TEXT.replace(GARDEN.name, 'Café'), 'latin1'), 'UTF-8'],
    ['some other JSON', '{"version": 1, "setup": {}}', 'isn’t a Beaconhold profile'],
    ['nested without end', `${'['.repeat(400_000)}${']'.repeat(400_000)}`, 'isn’t a Beaconhold profile'],
    ['in debt', TEXT.replace('"gold": 95', '"gold": -1'), '“siege.gold”'],
    ['without a score', TEXT.replace('"classic": 48200,', ''), '“best.classic”'],
    ['without a beacon', TEXT.replaceAll('BEEB', 'B..B'), '“stages.0.rows”'],
    ['of version 1, without keys', fixture(1).replace('"keys"', '"buttons"'), '“settings.keys”'],
    ['too many stages to hold', profileText(withStages(...designs(CUSTOM_LIMITS.saved, 1))), '101 custom stages'],
  ])('that is %s is refused with the reason, and nothing is changed', async (_, content, reason) => {
    const ours = withStages(design('Ours', 0));
    const here = browser(ours);
    const { refused, said } = await here.take(content);
    expect([refused, said, here.profile]).toEqual([true, expect.stringContaining(reason), ours]);
  });

  test.each([1, 2])('of version %i is known for a profile where a stage was asked for', async (version) => {
    const file = new Blob([`\ufeff${fixture(version)}`]);
    await expect(stagesIn(file, '')).rejects.toMatchObject({ fault: 'profile' });
    expect(await mayHoldStage(file)).toBe(false);
  });

  test('names the first stages that it brings, as they are now called', async () => {
    const here = browser(withStages(design('Moat', 0)));
    const brought = ['Moat', 'Quay', 'Weir', 'Lock', 'Ford'].map((name, index) => design(name, index + 1));
    expect((await here.take(profileText(withStages(...brought)))).said).toContain('New here: Moat 2, Quay, Weir, +2.');
  });

  test('that is too large is never read', async () => {
    const file = { size: 2 ** 32, arrayBuffer: expect.unreachable };
    expect(await importProfile(file, { rewrite: expect.unreachable })).toMatchObject({ refused: true });
  });

  test('with every stage that fits is well within the limit', () => {
    const text = profileText({ ...VETERAN, stages: designs(CUSTOM_LIMITS.saved) });
    expect(Buffer.byteLength(text)).toBeLessThan(LARGEST_PROFILE_FILE / 4);
  });

  const bytes = Buffer.from(TEXT);
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.nat(12), fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.string({ maxLength: 3 })))
    .map(([at, cut, patch]) => Buffer.concat([bytes.subarray(0, at), Buffer.from(patch), bytes.subarray(at + cut)]));
  const swapped = fc.tuple(fc.nat(190), fc.jsonValue({ maxDepth: 2 })).map(([which, other]) => {
    let seen = 0;
    return JSON.stringify(VETERAN, (_, value) => (seen++ === which ? other : value));
  });
  test.each([
    ['bytes', spliced],
    ['values', swapped],
  ])('with mangled %s is either refused whole, or leaves a profile that loads', async (_, files) => {
    const outcomes = new Set();
    const ours = withSiege({ gold: 12 });
    const property = fc.asyncProperty(files, async (content) => {
      const here = browser(ours);
      const { refused, said } = await here.take(content);
      outcomes.add(refused);
      expect(said).not.toMatch(/{{|undefined|NaN|fault\./);
      expect(here.profile).toMatchObject(refused ? ours : { version: 2 });
    });
    await fc.assert(property, { seed: 7, numRuns: 250 });
    expect(outcomes.size).toBe(2);
  });
});

describe('a merge', () => {
  test('keeps the best of both, and doing it again, in either direction, changes nothing', () =>
    fc.assert(
      fc.asyncProperty(PROFILES, PROFILES, async (ours, theirs) => {
        const both = await merged(ours, theirs);
        for (const { best, cleared, siege, stages } of [ours, theirs]) {
          const atLeast = (now, before) => {
            for (const name of Object.keys(before)) expect(now[name]).toBeGreaterThanOrEqual(before[name]);
          };
          atLeast(both.best, best);
          atLeast(both.cleared, { endless: cleared.endless });
          atLeast(both.siege.paid, siege.paid);
          for (const id of Object.keys(siege.stages)) atLeast(both.siege.stages[id], siege.stages[id]);
          expect(both.cleared.classic).toEqual(expect.arrayContaining(cleared.classic));
          expect(both.siege.cards).toEqual(expect.arrayContaining(siege.cards));
          expect(both.siege.weapons).toEqual(expect.arrayContaining(siege.weapons));
          for (const stage of stages) expect(both.stages).toContainEqual({ ...stage, name: expect.any(String) });
        }
        expect(await merged(both, theirs, ours)).toEqual(both);
        const back = await merged(theirs, both);
        expect(back.siege.gold).toBe(both.siege.gold);
        expect((await merged(both, back)).stages).toEqual(both.stages);
      }),
      { seed: 7, numRuns: 60 },
    ));

  test('doesn’t hand back gold that was spent after the export', async () => {
    const exported = withSiege({ gold: 100 });
    const spent = withSiege(buyCard(exported.siege, 'superconductor'));
    expect(await merged(spent, exported)).toEqual(spent);
    expect(await merged(exported, spent)).toEqual(spent);
    expect((await browser(exported).take(profileText(spent))).said).toContain(
      'Gold: 100\u00a0→\u00a040. Some of it paid',
    );
  });

  test.each([
    [{ best: { ...NEW_PROFILE.best, classic: 5300 } }, 'It brought better scores.'],
    [{ cleared: { ...NEW_PROFILE.cleared, endless: 3 } }, 'It brought more cleared stages.'],
    [{ settings: { ...NEW_PROFILE.settings, quality: 'high' } }, 'It changed some of your settings.'],
  ])('of %j says what came, and lists no zeros', async (change, words) => {
    const { said } = await browser().take(profileText({ ...NEW_PROFILE, ...change }));
    expect(said).toBe(`Merged with your profile. ${words}`);
  });

  test('pays the prize of each medal that either side has won, once', async () => {
    const bought = { ...NEW_PROFILE.siege, stages: { floe: { medals: 0, highestWave: 0 } } };
    const [meadow, floe] = ['meadow', 'floe'].map((stageId) =>
      withSiege(credit(bought, { stageId, tier: 'bronze', cleared: 20 }, 0)),
    );
    expect((await merged(meadow, floe, floe, meadow)).siege.gold).toBe(20 * GOLD_A_WAVE + 2 * TIERS.bronze.prize);
  });

  test('numbers a different stage whose name is taken', async () => {
    const { stages } = await merged(withStages(design('Quay', 0)), withStages(design('Quay', 1), design('Quay 2', 2)));
    expect(stages).toEqual([design('Quay', 0), design('Quay 3', 1), design('Quay 2', 2)]);
  });

  test('keeps the settings that were changed here, and takes the rest from the file', async () => {
    const keys = { ...NEW_PROFILE.settings.keys, left1: 'KeyI' };
    const ours = { ...NEW_PROFILE, settings: { ...NEW_PROFILE.settings, volume: 0.1, keys } };
    expect((await merged(ours, VETERAN)).settings).toEqual({ ...VETERAN.settings, volume: 0.1, keys });
  });
});
