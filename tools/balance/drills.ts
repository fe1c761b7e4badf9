import { quarry } from '../../src/bots/trigger';
import type { RaiderKind, TowerKind } from '../../src/content/siege/names';
import { RAIDERS, TRAIT_RULES } from '../../src/content/siege/raiders';
import { SIEGE_BEACON } from '../../src/content/siege/rules';
import type { WeaponId } from '../../src/content/weapons/names';
import type { Direction } from '../../src/sim/command';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { createSiege } from '../../src/sim/siege/create';
import { siegeFront } from '../../src/sim/siege/front';
import { giveOrder } from '../../src/sim/siege/orders';
import { has, within } from '../../src/sim/siege/raiders';
import type { Raider, Siege } from '../../src/sim/siege/state';
import { stepSiege } from '../../src/sim/siege/step';
import type { Player } from '../../src/sim/state';

/** One way, east and then south, with four posts across water from it. `T` is where towers may stand. */
const RANGE = [
  'SSSSSTTTTTSSS',
  'G..........aS',
  'SSSSSWWbWW.SS',
  'SSSSSWWWcW.SS',
  'SSSSSWWWWW.SS',
  'SSSSSWdWWW.SS',
  'SSSSSSSSSS.SS',
  'SSSSSSSSSSE2S',
].concat(Array(5).fill('S'.repeat(13)));

const POSTS = {
  'head on': { letter: 'a', facing: 'west' },
  beside: { letter: 'b', facing: 'north' },
  near: { letter: 'c', facing: 'north' },
  afar: { letter: 'd', facing: 'north' },
} as const satisfies Record<string, { letter: string; facing: Direction }>;

export interface Drill {
  name: string;
  post: keyof typeof POSTS;
  column: readonly RaiderKind[];
  towers?: readonly TowerKind[];
}

const many = (count: number, ...kinds: RaiderKind[]): RaiderKind[] => Array(count).fill(kinds).flat();
const GUNS: TowerKind[] = ['cannon', 'mortar', 'cannon', 'flame', 'cannon'];

export const DRILLS: readonly Drill[] = [
  { name: 'Skitters, afar', post: 'afar', column: many(30, 'skitter') },
  { name: 'Scrappers, afar', post: 'afar', column: many(30, 'scrapper') },
  { name: 'Scrappers, head on', post: 'head on', column: many(30, 'scrapper') },
  { name: 'Lancers, head on', post: 'head on', column: many(30, 'lancer') },
  { name: 'Ferries, head on', post: 'head on', column: many(8, 'ferry') },
  { name: 'A boss, head on', post: 'head on', column: ['juggernaut'] },
  { name: 'A boss, beside', post: 'beside', column: ['juggernaut'] },
  { name: 'Mites, beside', post: 'beside', column: many(120, 'mite') },
  { name: 'Ferries, beside', post: 'beside', column: many(16, 'ferry') },
  { name: 'Parasols, head on with towers', post: 'head on', column: many(20, 'parasol'), towers: GUNS },
  { name: 'Mites, near', post: 'near', column: many(120, 'mite') },
  { name: 'Skitters, near with towers', post: 'near', column: many(50, 'skitter'), towers: GUNS },
  { name: 'Mites, afar', post: 'afar', column: many(120, 'mite') },
  { name: 'Anvils, afar', post: 'afar', column: many(16, 'anvil') },
  { name: 'Skitters, afar with towers', post: 'afar', column: many(50, 'skitter'), towers: GUNS },
  { name: 'Anvils and tinkers, beside', post: 'beside', column: many(10, 'anvil', 'tinker') },
  { name: 'Anvils, beside with towers', post: 'beside', column: many(16, 'anvil'), towers: GUNS },
  { name: 'Skitters, beside with towers', post: 'beside', column: many(50, 'skitter'), towers: GUNS },
  { name: 'Lancers, head on with towers', post: 'head on', column: many(30, 'lancer'), towers: GUNS },
];

/** The middle of a Gold run, as the skilled bot has it. */
const WAVE = 20;
const COMMANDER_LEVEL = 12;
const TOWER_LEVEL = 5;
const NEVER = 1e9;

function setOut({ post, column, towers = [] }: Drill, weapon: WeaponId, seed: number): Siege {
  const plan = RANGE.map((row) => row.replace(POSTS[post].letter, '1').replace(/[aT]/g, 'S').replace(/[bcd]/g, 'W'));
  const siege = createSiege({ ...DEFAULT_SETUP, mode: 'siege', seed: String(seed), weapons: [weapon] }, plan);
  Object.assign(siege, { wave: WAVE, phase: 'playing', scrap: NEVER, nextSupply: NEVER });
  Object.assign(siege.commander, { level: COMMANDER_LEVEL, experience: -NEVER });
  siege.effects.girder = NEVER;
  siege.running.push({ number: WAVE, queue: column.toReversed(), wait: 0, alive: 0 });
  for (const [index, kind] of towers.entries()) {
    const plot = RANGE.join('').indexOf('T') + index;
    const refusal =
      giveOrder(siege, { type: 'build', kind, plot }) ??
      giveOrder(siege, { type: 'level', plot, levels: TOWER_LEVEL - 1 });
    if (refusal) throw new Error(`No ${kind} on the range: ${refusal}`);
  }
  return siege;
}

/** The hit points that reach the beacon past a tank that stands still, and uses its weapon alone, or nothing. */
export function leak(drill: Drill, weapon: WeaponId, uses: boolean, seed: number): number {
  const siege = setOut(drill, weapon, seed);
  const tank = siege.players[0] as Player;
  const front = siegeFront(siege);
  let through = 0;
  while (siege.running.length > 0) {
    const before = siege.raiders.map((raider) => ({ raider, health: raider.health }));
    tank.facing = POSTS[drill.post].facing;
    stepSiege(siege, [{ direction: null, fire: false, weapon: uses && quarry(front, tank, tank.facing) > 0 }]);
    for (const { raider, health } of before) {
      if (raider.health === 0 && within(raider, siege.beacon, SIEGE_BEACON.reach)) through += health + cargo(raider);
    }
  }
  return through;
}

/** The hit points of the mites that a ferry still holds. */
function cargo(raider: Raider): number {
  if (!has(raider, 'splits')) return 0;
  return (TRAIT_RULES.brood * RAIDERS.mite.health * raider.fullHealth) / RAIDERS[raider.kind].health;
}
