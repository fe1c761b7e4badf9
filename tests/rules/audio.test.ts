import { describe, expect, test } from 'vitest';
import { CUES, type CueName } from '../../src/audio/cues';
import { ENGINES } from '../../src/audio/cues/engines';
import { hertzOf } from '../../src/audio/cues/notation';
import { cueFor, engineGains, HEARING, listen } from '../../src/audio/hearing';
import { CEILING, ceilingCurve } from '../../src/audio/mix/master';
import { SIEGE_CUES } from '../../src/audio/siege/cues';
import { Sound } from '../../src/audio/sound';
import { cutBelow } from '../../src/audio/synth/filters';
import { SAMPLE_RATE, toSamples } from '../../src/audio/synth/layer';
import { CUE_PEAK, loudnessOf, peakOf } from '../../src/audio/synth/level';
import { type Recipe, render } from '../../src/audio/synth/render';
import { WEAPON_CUES } from '../../src/audio/weapons/cues';
import { PLAYER, WAVE } from '../../src/content/rules';
import type { Point } from '../../src/content/stage';
import { TICKS_PER_SECOND } from '../../src/content/time';
import { createGame } from '../../src/sim/arcade/create';
import type { GameEvent } from '../../src/sim/events';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import type { Game } from '../../src/sim/state';
import { step } from '../../src/sim/step';

const sounds = Object.entries<Recipe>({ ...CUES, ...ENGINES, ...SIEGE_CUES, ...WEAPON_CUES }).map(([name, recipe]) => ({
  name,
  recipe,
  samples: render(recipe, name),
}));

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < Math.min(a.length, b.length); i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** The share of the energy that is treble. */
function brightness(samples: Float32Array): number {
  const treble = samples.slice();
  cutBelow(treble, 1000);
  return dot(treble, treble) / dot(samples, samples);
}

/** A game with a player at each place. */
function gameAt(...places: Point[]): Game {
  const game = createGame({ ...DEFAULT_SETUP, players: places.length > 1 ? 2 : 1 });
  for (const player of game.players) Object.assign(player, places[player.seat]);
  return game;
}

function ricochetsAt(game: Game, ...places: Point[]): Game {
  return { ...game, events: places.map((at) => ({ type: 'ricochet', at })) };
}

describe.each(sounds)('$name', ({ name, recipe, samples }) => {
  test('has its length and its loudness, under the peak and with no offset', () => {
    expect(samples.length).toBe(toSamples(recipe.length));
    expect(loudnessOf(samples)).toBeCloseTo(recipe.loudness, 1);
    expect(peakOf(samples)).toBeGreaterThan(0.05);
    expect(peakOf(samples)).toBeLessThanOrEqual(CUE_PEAK);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(1e-4);
  });

  test('is the same every time, and unlike any other', () => {
    expect(render(recipe, name).every((sample, i) => sample === samples[i])).toBe(true);
    for (const other of sounds.filter((sound) => sound.name !== name)) {
      const scale = Math.sqrt(dot(samples, samples) * dot(other.samples, other.samples));
      expect(Math.abs(dot(samples, other.samples)) / scale, other.name).toBeLessThan(0.5);
    }
  });
});

describe.each(sounds.filter(({ recipe }) => !recipe.loop))('$name', ({ recipe, samples }) => {
  test('starts and ends in silence, with no note cut short', () => {
    expect(peakOf(samples.subarray(0, 1))).toBe(0);
    expect(peakOf(samples.subarray(-8))).toBeLessThan(0.005);
    for (const layer of recipe.layers) expect(layer.at + layer.length).toBeLessThanOrEqual(recipe.length + 1e-9);
  });
});

describe.each(sounds.filter(({ recipe }) => recipe.loop))('$name', ({ name, recipe, samples }) => {
  test('has no seam: started halfway round, it is the same loop', () => {
    const layers = recipe.layers.map((layer) => ({ ...layer, at: layer.at + recipe.length / 2 }));
    const turned = render({ ...recipe, layers }, name);
    const scale = peakOf(samples) / peakOf(turned);
    const half = samples.length / 2;
    const error = samples.map((sample, i) => sample - scale * (turned[(i + half) % samples.length] ?? 0));
    expect(peakOf(error)).toBeLessThan(1e-5);
    expect(Math.abs((samples[0] ?? 0) - (samples.at(-1) ?? 0))).toBeLessThan(0.01);
  });
});

describe('the cues', () => {
  test('the opening tune lasts exactly as long as the opening', () => {
    expect(render(CUES.opening, 'opening').length * TICKS_PER_SECOND).toBe(WAVE.opening * SAMPLE_RATE);
  });

  test("an enemy's shot is quieter and lower than a player's", () => {
    const ours = render(CUES.shot, 'shot');
    const theirs = render(CUES.enemyShot, 'enemyShot');
    expect(loudnessOf(theirs)).toBeLessThan(loudnessOf(ours) - 4);
    expect(brightness(theirs)).toBeLessThan(brightness(ours) / 2);
  });

  test('the alarm stands above everything else', () => {
    const others = sounds.filter(({ name }) => name !== 'beaconHit').map(({ recipe }) => recipe.loudness);
    expect(CUES.beaconHit.loudness).toBeGreaterThanOrEqual(Math.max(...others) + 3);
  });

  test('notes are in concert pitch, and a misspelt one is refused', () => {
    expect(hertzOf('A3')).toBe(220);
    expect(hertzOf('F#5')).toBeCloseTo(739.99);
    expect(() => hertzOf('H4')).toThrow('Not a note');
  });
});

describe('hearing', () => {
  const at: Point = { x: 13, y: 13 };
  const mapping: [GameEvent, CueName | null][] = [
    [{ type: 'opened', at }, 'opening'],
    [{ type: 'won', at }, 'won'],
    [{ type: 'lost', at }, 'lost'],
    [{ type: 'fired', at, hull: 0, seat: 0, facing: 'north' }, 'shot'],
    [{ type: 'fired', at, hull: 5, seat: null, facing: 'south' }, 'enemyShot'],
    [{ type: 'wallBroken', at, material: 'brick', cells: [] }, 'brick'],
    [{ type: 'wallBroken', at, material: 'steel', cells: [] }, 'steel'],
    [{ type: 'ricochet', at }, 'steel'],
    [{ type: 'armourHit', at, hull: 5 }, 'armourHit'],
    [{ type: 'enemyDestroyed', at, kind: 'scrapper', points: 100 }, 'enemyExplosion'],
    [{ type: 'playerDestroyed', at, seat: 0 }, 'greatExplosion'],
    [{ type: 'beaconHit', at, lamps: 1 }, 'beaconHit'],
    [{ type: 'beaconHit', at, lamps: 0 }, 'greatExplosion'],
    [{ type: 'skidded', at }, 'skid'],
    [{ type: 'drumLit', at }, 'drumLit'],
    [{ type: 'drumBurst', at }, 'drumBurst'],
    [{ type: 'supplyDropped', at, kind: 'bell' }, 'supplyDropped'],
    [{ type: 'supplyTaken', at, kind: 'bell', points: 500 }, 'supplyTaken'],
    [{ type: 'extraLife', at }, 'extraLife'],
    [{ type: 'enemyArrived', at }, null],
    [{ type: 'playerReturned', at, seat: 0 }, null],
  ];

  test.each(mapping)('%j sounds %s', (event, cue) => {
    expect(cueFor(event)).toBe(cue);
  });

  test('every cue but the pause belongs to an event', () => {
    expect(Object.keys(CUES).filter((name) => !mapping.some(([, cue]) => cue === name))).toEqual(['pause']);
  });

  test('a stage opens with its tune, and listening leaves the game alone', () => {
    const game = gameAt();
    step(game, []);
    const before = structuredClone(game);
    expect(listen(game)).toEqual([{ cue: 'opening', gain: 1, pan: 0 }]);
    engineGains(game);
    expect(game).toEqual(before);
  });

  test('a far sound is softer, and leans to its side', () => {
    const [heard] = listen(ricochetsAt(gameAt({ x: 25, y: 25 }), { x: 1, y: 1 }));
    expect(heard?.gain).toBeCloseTo(0.35, 1);
    expect(heard?.pan).toBe(-HEARING.widestPan);
  });

  test('a sound beside either partner is at full strength', () => {
    const game = gameAt({ x: 1, y: 1 }, { x: 25, y: 25 });
    expect(listen(ricochetsAt(game, { x: 25, y: 23 }))[0]?.gain).toBe(1);
  });

  test('many of one cue in a tick sound once, from the nearest', () => {
    const game = ricochetsAt(gameAt(at), { x: 1, y: 1 }, at, { x: 25, y: 1 });
    expect(listen(game)).toEqual([{ cue: 'steel', gain: 1, pan: 0 }]);
  });

  test('the alarm is at full strength from anywhere', () => {
    const game = gameAt({ x: 1, y: 1 });
    game.events = [{ type: 'beaconHit', at: { x: 25, y: 25 }, lamps: 2 }];
    expect(listen(game)).toEqual([{ cue: 'beaconHit', gain: 1, pan: 0 }]);
  });

  test('with no player on the field, the beacon listens and no engine runs', () => {
    const game = gameAt({ x: 1, y: 1 });
    for (const player of game.players) player.status = 'returning';
    expect(listen(ricochetsAt(game, game.beacon))).toEqual([{ cue: 'steel', gain: 1, pan: 0 }]);
    expect(engineGains(game)).toEqual({ idling: 0, driving: 0 });
  });

  test('the engine idles, drives when either player does, and stops with the stage', () => {
    const game = gameAt(at, at);
    expect(engineGains(game)).toEqual({ idling: 1, driving: 0 });
    for (const partner of game.players.slice(1)) partner.velocity.y = -PLAYER.boostedSpeed;
    expect(engineGains(game)).toEqual({ idling: 0, driving: 1 });
    expect(engineGains({ ...game, phase: 'won' })).toEqual({ idling: 0, driving: 0 });
    expect(engineGains(null)).toEqual({ idling: 0, driving: 0 });
  });
});

describe('the output', () => {
  test('the master curve keeps silence silent, never turns back and stays under the ceiling', () => {
    const curve = ceilingCurve();
    expect(curve[(curve.length - 1) / 2]).toBe(0);
    expect(curve.every((sample, i) => sample >= (curve[i - 1] ?? -1))).toBe(true);
    expect(peakOf(curve)).toBeLessThanOrEqual(CEILING);
    expect(peakOf(curve)).toBeGreaterThan(CUE_PEAK);
  });

  test('every call is safe before a gesture, and where there is no Web Audio', () => {
    const sound = new Sound();
    const game = gameAt();
    step(game, []);
    const callAll = (): void => {
      sound.setVolume(0.5, false);
      sound.hear(game);
      sound.learn(SIEGE_CUES);
      sound.play({ cue: 'denied', gain: 1, pan: 0 });
      sound.follow(game);
      sound.setPaused(true);
      sound.reset();
      sound.unlock();
    };
    expect(callAll).not.toThrow();
    expect(callAll).not.toThrow();
  });
});
