import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { Flow } from '../../src/app/flow';
import { hashGame } from '../../src/sim/summary';
import { go, lastOfWave, lay, SETUP, ticks } from './arena';

function run(flow, seconds, ...commands) {
  for (let tick = 0; tick < ticks(seconds); tick++) flow.tick(() => commands);
}

function started(setup) {
  const flow = new Flow(SETUP);
  flow.start({ ...SETUP, ...setup });
  return flow;
}

function give(flow, kind) {
  lay(flow.game.value, kind, flow.game.value.players[0]);
  flow.tick(() => []);
}

function win(flow) {
  lastOfWave(flow.game.value);
  give(flow, 'flare');
}

const place = (flow) => [flow.screen.value, flow.game.value.setup.stage];

describe('the title', () => {
  test('shows a battle that needs no keys, and another when that one ends', () => {
    const flow = new Flow({ ...SETUP, stage: 3 });
    const battle = flow.game.value;
    expect(battle.phase).toBe('playing');
    flow.tick(() => expect.fail('The title asked for the keys'));
    battle.beacon.lamps = 0;
    run(flow, 4);
    expect(place(flow)).toEqual(['title', 3]);
    expect(flow.game.value).not.toBe(battle);
  });

  test('gives way to a fresh stage that only the player drives', () => {
    const flow = started({ stage: 12 });
    const [{ x, y }] = flow.game.value.players;
    expect(flow.game.value).toMatchObject({ tick: 0, score: 0, lives: 3, players: [{ seat: 0 }] });
    run(flow, 7);
    expect(flow.game.value.players).toMatchObject([{ x, y }]);
    expect(place(flow)).toEqual(['play', 12]);
  });
});

describe('a won stage', () => {
  test('waits for Next, which carries the run on once, however often it is pressed', () => {
    const flow = started();
    give(flow, 'cog');
    win(flow);
    run(flow, 30);
    expect(place(flow)).toEqual(['won', 1]);
    flow.next();
    flow.next();
    expect(place(flow)).toEqual(['play', 2]);
    expect(flow.game.value).toMatchObject({ score: 1000, players: [{ cogs: 1 }] });
  });

  test('35 leads to the ending, and the ending to stage 36', () => {
    const flow = started({ stage: 35 });
    win(flow);
    flow.next();
    run(flow, 1);
    expect(place(flow)).toEqual(['ending', 35]);
    flow.next();
    expect([...place(flow), flow.game.value.score]).toEqual(['play', 36, 500]);
  });

  test('35 leads to no ending where the bot won it alone', () => {
    const flow = started({ stage: 35, players: 2, partner: true });
    const game = flow.game.value;
    game.players[0].status = 'out';
    lastOfWave(game);
    lay(game, 'flare', game.players[1]);
    flow.tick(() => []);
    flow.next();
    expect(place(flow)).toEqual(['play', 36]);
  });

  test.each([
    ['classic', 34],
    ['classic', 70],
    ['endless', 35],
  ])('in %s, %i leads to no ending', (mode, stage) => {
    const flow = started({ mode, stage });
    win(flow);
    flow.next();
    expect(place(flow)).toEqual(['play', stage + 1]);
  });
});

test('a lost stage has no Next; Retry restarts it with three lives, no score and no upgrades', () => {
  const flow = started({ mode: 'endless', seed: 'quay' });
  give(flow, 'cog');
  give(flow, 'lifebuoy');
  win(flow);
  flow.next();
  run(flow, 120);
  flow.next();
  expect(place(flow)).toEqual(['lost', 2]);
  flow.retry();
  expect(place(flow)).toEqual(['play', 2]);
  expect(flow.game.value).toMatchObject({
    setup: { seed: 'quay' },
    tick: 0,
    lives: 3,
    score: 0,
    players: [{ cogs: 0 }],
  });
});

describe('a pause', () => {
  test('of 30 s leaves an umbrella’s time, and all else, unchanged', () => {
    const flow = started();
    give(flow, 'umbrella');
    const game = flow.game.value;
    const hash = hashGame(game);
    flow.pause();
    run(flow, 30, go('north'));
    expect([flow.screen.value, game.players[0].effects.umbrella, hashGame(game)]).toEqual(['paused', ticks(12), hash]);
    flow.resume();
    run(flow, 1);
    expect([flow.screen.value, game.players[0].effects.umbrella]).toEqual(['play', ticks(11)]);
  });

  test('isn’t needed for a sheet over the fight to hold it', () => {
    const flow = started();
    flow.sheet.value = 'offer';
    run(flow, 1);
    expect(flow.game.value.tick).toBe(0);
    flow.sheet.value = null;
    run(flow, 1);
    expect(flow.game.value.tick).toBe(ticks(1));
  });

  test('does nothing on the title or after a stage', () => {
    const [title, won] = [new Flow(SETUP), started()];
    win(won);
    for (const flow of [title, won]) {
      flow.pause();
      flow.resume();
    }
    expect([title.screen.value, won.screen.value]).toEqual(['title', 'won']);
  });
});

test('a replay is paused by its own button, and not by a seek or by the pause that it covers', () => {
  const flow = started();
  const feed = { held: signal(true), paused: signal(false) };
  flow.watch(feed, flow.game.value);
  expect(flow.paused.value).toBe(false);
  feed.paused.value = true;
  expect(flow.paused.value).toBe(true);
  feed.paused.value = false;
  flow.stopWatching();
  expect(flow.paused.value).toBe(true);
});
