import { CARD_IDS } from '../../content/siege/cards';
import { SIEGE_STAGE_IDS } from '../../content/siege/names';
import { SIEGE_BEACON, SIEGE_SUPPLIES, WAVES } from '../../content/siege/rules';
import { SIEGE_STAGES } from '../../content/siege/stages';
import { FIRST_WEAPON } from '../../content/weapons/names';
import { createGame } from '../arcade/create';
import { cycle } from '../lists';
import type { Setup } from '../setup';
import { createArsenal } from '../weapons/mount';
import { layOut } from './layout';
import type { Siege } from './state';

/** `plan` stands in for the stage's own plots. */
export function createSiege(setup: Setup, plan?: readonly string[]): Siege {
  const stageId = cycle(SIEGE_STAGE_IDS, setup.stage - 1);
  const { players, tier = 'bronze' } = setup;
  // In one order, so that a link, the command line and a profile give the same game the same hash.
  const unlocked = CARD_IDS.filter((id) => setup.unlocked?.includes(id));
  const weapons = Array.from({ length: players }, (_, seat) => setup.weapons?.[seat] ?? FIRST_WEAPON);
  const game = createGame({ ...setup, tier, unlocked, weapons }, layOut(stageId, plan));
  return {
    ...game,
    lives: 0,
    stageId,
    tier,
    unlocked,
    health: SIEGE_BEACON.health,
    scrap: SIEGE_STAGES[stageId].scrap,
    commander: { level: 1, experience: 0, picks: 0, picked: 0, hand: {} },
    crews: game.players.map(() => ({ armour: 1, ramGrace: 0, shove: { x: 0, y: 0 }, dealt: 0 })),
    arsenal: createArsenal(weapons),
    towers: [],
    refits: 0,
    sales: 0,
    raiders: [],
    missiles: [],
    omens: [],
    wave: 0,
    cleared: 0,
    running: [],
    countdown: WAVES.first,
    sent: 0,
    kills: 0,
    nextSupply: SIEGE_SUPPLIES.every,
    dealt: {},
    news: [],
  };
}
