import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { readLink } from '../../src/storage/link';

const DEFAULTS = { mode: 'classic', stage: 1, seed: 'beacon', biome: 'grass', players: 1 };

test('a bare link is the default setup', () => {
  expect(readLink('')).toEqual({ setup: DEFAULTS, exact: false, debug: false, refused: [] });
});

test('every name is read', () => {
  expect(
    readLink('?mode=endless&stage=7&seed=Oxbow&biome=snow&players=2&lang=ja&quality=low&models=code&debug'),
  ).toEqual({
    setup: { mode: 'endless', stage: 7, seed: 'Oxbow', biome: 'snow', players: 2 },
    exact: true,
    seated: true,
    challenge: true,
    lang: 'ja',
    quality: 'low',
    models: 'code',
    debug: true,
    refused: [],
  });
});

test('case and space around a value do not count, though a seed keeps its case', () => {
  expect(readLink('?mode=+ENDLESS%20&stage=%20007&seed=+Low+Tide+&lang=ZH-cn&players=2+')).toMatchObject({
    setup: { mode: 'endless', stage: 7, seed: 'Low Tide', players: 2 },
    lang: 'zh-CN',
    refused: [],
  });
});

test('a seed is the same however its accents were typed, and a blank one is the default', () => {
  const seeds = ['caf%C3%A9', 'cafe%CC%81', '+'].map((seed) => readLink(`?seed=${seed}`).setup.seed);
  expect(seeds).toEqual(['caf\u00e9', 'caf\u00e9', 'beacon']);
});

test('names that are not ours are ignored', () => {
  expect(readLink('?utm_source=news&fbclid=1&__proto__=x&constructor=y&toString=z')).toEqual(readLink(''));
});

test.each([
  ['mode', 'chess', 'classic, endless, siege'],
  ['mode', '', 'classic, endless, siege'],
  ...['0', '10000', '-1', '1.5', '1e2', 'seven', ''].map((value) => ['stage', value, '1–9999']),
  ['biome', 'lava', 'grass, snow, industrial'],
  ['players', '3', '1, 2'],
  ['lang', 'xx', 'en, zh-CN, ja, ko'],
  ['quality', 'ultra', 'low, medium, high'],
  ['models', 'clay', 'detailed, code'],
])('%s=%s is refused once, by name, with what is allowed', (name, value, allowed) => {
  expect(readLink(`?${name}=${value}`)).toEqual({ ...readLink(''), refused: [{ name, value, allowed }] });
});

test.each([
  ['debug_hammer', ['debug_hammer', 'debug_hammer']],
  ['+Kernel_Cannon,+bit_pistol', ['kernel_cannon', 'bit_pistol']],
])('in Siege weapon=%s arms both seats', (value, weapons) => {
  expect(readLink(`?mode=siege&weapon=${value}`)).toEqual({
    ...readLink('?mode=siege'),
    setup: { ...readLink('?mode=siege').setup, weapons },
  });
});

test.each(['', 'sling', 'bit_pistol,', 'bit_pistol,sling', 'bit_pistol,bit_pistol,bit_pistol'])(
  'weapon=%s is refused whole, with the ids',
  (value) => {
    expect(readLink(`?mode=siege&weapon=${value}`)).toEqual({
      ...readLink('?mode=siege'),
      refused: [{ name: 'weapon', value, allowed: expect.stringContaining(WEAPON_IDS.join(', ')) }],
    });
  },
);

test('Endless takes arsenal=on or off, and nothing else', () => {
  const links = ['+ON', 'off', 'yes'].map((value) => readLink(`?mode=endless&arsenal=${value}`));
  expect(links.map(({ setup, refused }) => [setup.arsenal, refused])).toEqual([
    [true, []],
    [false, []],
    [undefined, [{ name: 'arsenal', value: 'yes', allowed: 'on, off' }]],
  ]);
});

test.each([
  ['', 'arsenal=on', 'endless'],
  ['mode=classic', 'arsenal=on', 'endless'],
  ['mode=siege', 'arsenal=on', 'endless'],
  ['mode=classic', 'weapon=bit_pistol', 'siege'],
  ['mode=endless', 'weapon=bit_pistol', 'siege'],
])('"%s" is the same game with %s, which is refused as being for %s', (link, extra, needs) => {
  const { setup, refused } = readLink(`?${link}&${extra}`);
  expect(setup).toStrictEqual(readLink(`?${link}`).setup);
  expect(refused).toMatchObject([{ name: extra.split('=')[0], needs }]);
});

test('a bad value costs only itself', () => {
  const { setup, refused } = readLink('?mode=endless&stage=x&players=9&biome=snow');
  expect(setup).toEqual({ ...DEFAULTS, mode: 'endless', biome: 'snow' });
  expect(refused.map(({ name }) => name)).toEqual(['stage', 'players']);
});

test('a seed may have 200 characters, and a longer one is quoted briefly', () => {
  expect(readLink(`?seed=${'x'.repeat(200)}`).refused).toEqual([]);
  expect(readLink(`?seed=${'x'.repeat(201)}`).refused).toMatchObject([{ name: 'seed', value: `${'x'.repeat(40)}…` }]);
});

test('any query gives a setup that can be played', () => {
  const names = fc.constantFrom('mode', 'stage', 'seed', 'biome', 'players', 'lang', 'weapon', 'arsenal', '%', '');
  const values = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.integer().map(String));
  const property = fc.property(fc.array(fc.tuple(names, values)), (pairs) => {
    const { mode, stage, seed, biome, players } = readLink(pairs.map((pair) => pair.join('=')).join('&')).setup;
    expect(`${mode} ${stage} ${biome} ${players}`).toMatch(
      /^(classic|endless) [1-9]\d{0,3} (grass|snow|industrial) [12]$/,
    );
    expect(seed).not.toBe('');
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
