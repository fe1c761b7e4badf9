import { describe, expect, test } from 'vitest';
import { CUES } from '../../../src/audio/cues';
import { ENGINES } from '../../../src/audio/cues/engines';
import { SiegeSound } from '../../../src/audio/siege';
import { SIEGE_CUES } from '../../../src/audio/siege/cues';
import { cueForNews, gustOf, listenToNews } from '../../../src/audio/siege/hearing';
import { Sound } from '../../../src/audio/sound';
import { BEACON } from '../../../src/content/rules';
import { SANDSTORM } from '../../../src/content/siege/hazards';
import { BOSS_KINDS, SIEGE_STAGE_IDS, TOWER_KINDS } from '../../../src/content/siege/names';
import { ABILITIES } from '../../../src/content/siege/raiders';
import { TICKS_PER_SECOND } from '../../../src/content/time';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { createSiege } from '../../../src/sim/siege/create';
import { STORM_TICKS } from '../../../src/sim/siege/hooks/sandstorm';
import { giveOrder, refusalOf } from '../../../src/sim/siege/orders';
import { PLOTS } from '../../../src/sim/siege/plots';
import { mockWebAudio } from '../web-audio-mock';

const at = { x: 13, y: 13 };
const siegeOn = (id) => createSiege({ ...DEFAULT_SETUP, mode: 'siege', stage: SIEGE_STAGE_IDS.indexOf(id) + 1 });
const withNews = (...news) => ({ ...siegeOn('meadow'), news: news.map((item) => ({ at, ...item })) });
const cuesOf = (siege) => listenToNews(siege).map(({ cue }) => cue);

describe('the cues', () => {
  test("none takes the name of one of the campaigns'", () => {
    expect(Object.keys(SIEGE_CUES).filter((name) => name in CUES || name in ENGINES)).toEqual([]);
  });

  test("all nine towers at their greatest rate are quieter than the player's own gun", () => {
    const shots = TOWER_KINDS.map((kind) => SIEGE_CUES[`${kind}Shot`]);
    // As if each kept up its loudest moment for half its length.
    const power = shots.reduce(
      (sum, { loudness, length, spacing }) => sum + (10 ** (loudness / 10) * length) / 2 / spacing,
      0,
    );
    expect(10 * Math.log10(power)).toBeLessThan(CUES.shot.loudness - 3);
    expect(new Set(shots.map(({ spacing }) => spacing)).size).toBe(shots.length);
  });

  test("a boss's warning is over before it strikes", () => {
    for (const { warning } of Object.values(ABILITIES)) {
      expect(SIEGE_CUES.bossWarned.length).toBeLessThan(warning / TICKS_PER_SECOND);
    }
  });

  test("the alarm's spacing never hides a lamp lost in the campaigns", () => {
    expect(CUES.beaconHit.spacing).toBeLessThan(BEACON.grace / TICKS_PER_SECOND);
  });
});

describe('hearing', () => {
  test.each([
    ...TOWER_KINDS.map((kind) => [{ type: 'towerFired', kind }, `${kind}Shot`]),
    ...BOSS_KINDS.map((kind) => [{ type: 'bossStruck', kind }, `${kind}Struck`]),
    [{ type: 'struck', kind: 'mortar', radius: 1.5 }, 'bombBurst'],
    [{ type: 'struck', kind: 'ricochet', radius: 0 }, 'discBounced'],
    [{ type: 'struck', kind: 'cannon', radius: 0 }, null],
    [{ type: 'blast', radius: 1 }, 'bombBurst'],
    [{ type: 'shieldHit', left: 1 }, 'shieldHit'],
    [{ type: 'shieldHit', left: 0 }, 'shieldBroken'],
    [{ type: 'raiderDestroyed', kind: 'anvil' }, 'raiderDestroyed'],
    [{ type: 'raiderDestroyed', kind: 'mite' }, 'miteDestroyed'],
    [{ type: 'raiderDestroyed', kind: 'douser' }, 'bossDestroyed'],
    [{ type: 'raiderArrived', kind: 'anvil' }, null],
    [{ type: 'medalEarned' }, 'medal'],
    [{ type: 'discCaught' }, 'discCaught'],
  ])('%j sounds %s', (news, cue) => {
    expect(cueForNews({ at, ...news })).toBe(cue);
  });

  test("a cleared wave gives way to a medal, and a medal to the run's last tune", () => {
    expect(cuesOf(withNews({ type: 'waveCleared' }))).toEqual(['waveCleared']);
    const crowned = withNews({ type: 'waveCleared' }, { type: 'medalEarned' });
    expect(cuesOf(crowned)).toEqual(['medal']);
    expect(cuesOf({ ...crowned, phase: 'won' })).toEqual([]);
  });

  test('the wind blows only in a storm, hardest in the middle, and from west to east', () => {
    const gustsOn = (id) => {
      const siege = siegeOn(id);
      const gusts = [];
      for (; siege.tick < SANDSTORM.calm + STORM_TICKS; siege.tick++) gusts.push(gustOf(siege));
      return gusts;
    };
    expect(gustsOn('meadow').some(Boolean)).toBe(false);
    const ticks = gustsOn('sirocco');
    expect(ticks.findIndex(Boolean)).toBe(SANDSTORM.calm);
    const gusts = ticks.filter(Boolean);
    const [first, middle, last] = [gusts[0], gusts[gusts.length >> 1], gusts.at(-1)];
    expect(middle.gain).toBeGreaterThan(2 * Math.max(first.gain, last.gain));
    expect(first.pan).toBeLessThan(0);
    expect(last.pan).toBeGreaterThan(0);
  });
});

describe('on a mock of Web Audio', () => {
  const secondsOf = (...cues) => cues.map(({ length }) => expect.closeTo(length));

  /** Siege may load before the first gesture or after it. */
  function listening(early = false) {
    const audio = mockWebAudio();
    const sound = new Sound();
    if (!early) sound.unlock();
    const siegeSound = new SiegeSound(sound);
    sound.unlock();
    const sounding = () => audio.started.filter(({ stopped }) => !stopped).map(({ seconds }) => seconds);
    return { ...audio, sound, siegeSound, sounding };
  }

  test.each([true, false])('a menu answers, with Siege loaded before the first gesture: %s', (early) => {
    const { siegeSound, sounding } = listening(early);
    siegeSound.signal('denied');
    expect(sounding()).toEqual(secondsOf(SIEGE_CUES.denied));
  });

  test('building in a pause sounds at once, and rings on beside what the pause held', () => {
    const { sound, siegeSound, sounding } = listening();
    siegeSound.hear(withNews({ type: 'waveBegan' }));
    sound.setPaused(true);
    const siege = siegeOn('meadow');
    const orders = PLOTS.map((plot) => ({ type: 'build', plot, kind: 'cannon' }));
    giveOrder(
      siege,
      orders.find((order) => !refusalOf(siege, order)),
    );
    siegeSound.hear(siege);
    expect(sounding()).toEqual(secondsOf(CUES.pause, SIEGE_CUES.built));
    sound.setPaused(false);
    expect(sounding()).toEqual(secondsOf(SIEGE_CUES.built, SIEGE_CUES.waveBegan));
  });

  test('an order in a paused storm raises no second gust', () => {
    const { context, siegeSound, started } = listening();
    const siege = { ...siegeOn('sirocco'), tick: SANDSTORM.calm };
    siegeSound.hear(siege);
    context.currentTime += 10;
    siegeSound.hear(siege);
    expect(started).toHaveLength(1);
  });

  test('cannons that fire in every tick at 4× sound eight times a second', () => {
    const { context, siegeSound, started } = listening();
    const siege = withNews({ type: 'towerFired', kind: 'cannon' });
    for (; context.currentTime < 1; context.currentTime += 1 / (4 * TICKS_PER_SECOND)) siegeSound.hear(siege);
    expect(started).toHaveLength(8);
  });

  test.each([
    ['frost', 1],
    ['cannon', 5],
  ])('five shots of a %s have %i pitches', (kind, pitches) => {
    const { context, siegeSound, started } = listening();
    for (; context.currentTime < 5; context.currentTime++) siegeSound.hear(withNews({ type: 'towerFired', kind }));
    expect(new Set(started.map(({ options }) => options.playbackRate)).size).toBe(pitches);
  });

  test('a cue that was never learned is refused by name', () => {
    expect(() => listening().sound.play({ cue: 'kazoo', gain: 1, pan: 0 })).toThrow('kazoo');
  });
});
