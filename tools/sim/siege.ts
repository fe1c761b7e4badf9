import * as v from 'valibot';
import { SIEGE_BOTS, type SiegeBotName, seatSiegeBots } from '../../src/bots/siege';
import { CARD_IDS, CARDS, type Hand } from '../../src/content/siege/cards';
import { SIEGE_STAGE_IDS, TOWER_KINDS } from '../../src/content/siege/names';
import { TOP_LEVEL } from '../../src/content/siege/towers';
import { seconds } from '../../src/content/time';
import { cycle } from '../../src/sim/lists';

import { layOut } from '../../src/sim/siege/layout';
import { lastAuthoredBoss, laterBosses } from '../../src/sim/siege/musters';
import type { Siege } from '../../src/sim/siege/state';
import { towerLevelDef } from '../../src/sim/siege/tower-def';
import { writeStage } from '../../src/sim/stages/notation';
import { oneOf, SIEGE_ENTRIES, setupOf, wholeNumber } from '../../src/storage/setup-schema';
import { readFlags } from './flags';
import { playRecorded } from './replays';

const SETUP = { ...SIEGE_ENTRIES, mode: v.optional(oneOf(['siege']), 'siege') };

export function mapSiege(args: string[]): string {
  const { stage, count } = readFlags(args, {
    ...SETUP,
    count: v.optional(wholeNumber(1, SIEGE_STAGE_IDS.length), '1'),
  });
  const ids = Array.from({ length: count }, (_, index) => cycle(SIEGE_STAGE_IDS, stage - 1 + index));
  return ids.map((id) => writeStage(id, layOut(id))).join('\n\n');
}

/** The command line has no locks: every stage, tier, card and weapon is open. */
export function playSiegeOut(args: string[]): string {
  const {
    bot,
    record,
    'max-seconds': limit,
    ...setup
  } = readFlags(args, {
    ...SETUP,
    bot: v.optional(oneOf(Object.keys(SIEGE_BOTS) as SiegeBotName[]), 'skilled'),
    record: v.optional(v.string()),
    'max-seconds': v.optional(wholeNumber(0, 86_400), '14400'),
  });
  return playRecorded(
    { ...setupOf(setup), unlocked: CARD_IDS },
    (siege: Siege) => seatSiegeBots(siege, bot),
    seconds(limit),
    record,
  );
}

export function tower([id = '', ...args]: string[]): string {
  const kind = v.safeParse(oneOf(TOWER_KINDS), id);
  if (!kind.success) throw new Error(`no tower ${JSON.stringify(id)} (allowed: ${kind.issues[0].message})`);
  const entries = { level: v.optional(wholeNumber(1, TOP_LEVEL), '1'), card: v.optional(v.array(oneOf(CARD_IDS)), []) };
  const { level, card } = readFlags(args, entries, ['card']);
  const hand: Hand = {};
  for (const name of card) {
    hand[name] = (hand[name] ?? 0) + 1;
    if (hand[name] > CARDS[name].limit) throw new Error(`--card ${name} stacks ${CARDS[name].limit} times at most`);
  }
  return JSON.stringify(towerLevelDef(kind.output, level, hand));
}

export function bosses(args: string[]): string {
  const { count, ...setup } = readFlags(args, { ...SETUP, count: v.optional(wholeNumber(1, 100_000), '10') });
  const stageId = cycle(SIEGE_STAGE_IDS, setup.stage - 1);
  const later = laterBosses({ stageId, setup });
  return JSON.stringify({
    lastAuthored: lastAuthoredBoss(stageId),
    next: Array.from({ length: count }, () => later.next().value),
  });
}
