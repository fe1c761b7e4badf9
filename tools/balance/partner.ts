import { BOTS, type Bot } from '../../src/bots';
import { partnerCommand } from '../../src/bots/partner';
import { playSiege, seatSiegeBots } from '../../src/bots/siege';
import { isWalledIn } from '../../src/bots/siege/partner/walls';
import { SIEGE_STAGE_IDS } from '../../src/content/siege/names';
import { CLASSIC_STAGES } from '../../src/content/stages';
import { seconds, TICKS_PER_SECOND } from '../../src/content/time';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { createGame } from '../../src/sim/arcade/create';
import { DIRECTIONS } from '../../src/sim/command';
import { cycle } from '../../src/sim/lists';
import { hashText } from '../../src/sim/random';
import { HUMAN_SEAT, PARTNER_SEAT, WITH_PARTNER } from '../../src/sim/seats';
import { DEFAULT_SETUP, type Setup } from '../../src/sim/setup';
import { createSiege } from '../../src/sim/siege/create';
import { stepSiege } from '../../src/sim/siege/step';
import type { Game } from '../../src/sim/state';
import { isOver, step } from '../../src/sim/step';
import { createMount } from '../../src/sim/weapons/mount';
import { type Conduct, Referee } from './referee';
import { heading, row, type Target } from './table';

const LONGEST_STAGE = seconds(600);

/** Takes a new direction, and fires or not, by chance each second. */
const erratic: Bot = ({ setup, tick }) => {
  const throwOf = hashText(`${setup.seed} ${setup.stage} ${Math.floor(tick / TICKS_PER_SECOND)}`) >>> 8;
  return { direction: cycle(DIRECTIONS, throwOf), fire: throwOf % 3 === 0 };
};
const HUMANS = { ...BOTS, erratic: () => erratic };

interface Trial extends Conduct {
  won: boolean;
  wonAlone: boolean;
}

const weaponFor = ({ stage, seed }: Setup, stages: number) => cycle(WEAPON_IDS, stage - 1 + stages * Number(seed));

function campaign(setup: Setup, name: keyof typeof HUMANS): Trial {
  const game: Game = createGame({ ...setup, ...WITH_PARTNER });
  if (game.arsenal) game.arsenal.mounts[PARTNER_SEAT] = createMount(weaponFor(setup, CLASSIC_STAGES.length));
  const [referee, human] = [new Referee(game, step), HUMANS[name]()];
  while (!isOver(game) && game.tick < LONGEST_STAGE) referee.step([human(game, HUMAN_SEAT), partnerCommand(game)]);
  const alone = createGame(setup);
  const loner = HUMANS[name]();
  while (!isOver(alone) && alone.tick < LONGEST_STAGE) step(alone, [loner(alone, HUMAN_SEAT)]);
  return { ...referee.conduct, won: game.phase === 'won', wonAlone: alone.phase === 'won' };
}

function siege(setup: Setup, name: 'plain' | 'skilled'): Trial {
  const weapons = [WEAPON_IDS[0], weaponFor(setup, SIEGE_STAGE_IDS.length)];
  const game = createSiege({ ...setup, ...WITH_PARTNER, weapons });
  const [referee, commands] = [new Referee(game, stepSiege), seatSiegeBots(game, name)];
  while (!isOver(game)) {
    const [wall, digs] = [referee.conduct.wall, isWalledIn(game, cycle(game.players, PARTNER_SEAT))];
    referee.step(commands());
    // Digging itself out is allowed.
    if (digs) referee.conduct.wall = wall;
  }
  const wonAlone = playSiege(createSiege(setup), name).phase === 'won';
  return { ...referee.conduct, won: game.phase === 'won', wonAlone };
}

/** Plays each stage with and without the partner, and has a referee watch it. */
export function balancePartner(seeds: readonly number[]): Target[] {
  const setups = (stages: number, more: Partial<Setup>): Setup[] =>
    seeds.flatMap((seed) =>
      Array.from({ length: stages }, (_, index) => ({
        ...DEFAULT_SETUP,
        ...more,
        stage: index + 1,
        // The partner's seeds count from 0, so that its first game carries the first weapon.
        seed: String(seed - 1),
      })),
    );
  const all: Trial[] = [];
  const sum = (trials: Trial[], key: keyof Trial): number =>
    trials.reduce((total, each) => total + Number(each[key]), 0);
  const report = (mode: string, human: string, trials: Trial[]): Trial[] => {
    const keys = ['wonAlone', 'won', 'shots', 'beacon', 'wall', 'human', 'taken', 'poached'] as const;
    const blocked = Math.max(...trials.map((trial) => trial.blocked)) / TICKS_PER_SECOND;
    row([mode, human, ...[trials.length, ...keys.map((key) => sum(trials, key))].map(String), blocked.toFixed(1)]);
    return trials;
  };

  heading([
    'Mode',
    'Human',
    'Games',
    'Won alone',
    'Won with it',
    'Shots',
    'On beacon',
    'On wall',
    'On human',
    'Supplies',
    'Poached',
    'Longest block, s',
  ]);
  for (const [mode, more] of [
    ['Campaign', {}],
    ['Endless, Arsenal', { mode: 'endless', arsenal: true }],
  ] as const) {
    for (const human of ['idle', 'erratic', 'skilled'] as const)
      all.push(
        ...report(
          mode,
          human,
          setups(CLASSIC_STAGES.length, more).map((setup) => campaign(setup, human)),
        ),
      );
  }
  for (const human of ['plain', 'skilled'] as const)
    all.push(
      ...report(
        'Siege, bronze',
        human,
        setups(SIEGE_STAGE_IDS.length, { mode: 'siege' }).map((setup) => siege(setup, human)),
      ),
    );

  return [
    [
      'The partner never hits the beacon, its wall or the human',
      sum(all, 'wall') + sum(all, 'beacon') + sum(all, 'human') === 0,
    ],
    ['It takes no supply that the human is going for', sum(all, 'poached') === 0],
    ['More games are won with it than without', sum(all, 'won') > sum(all, 'wonAlone')],
  ];
}
