import * as v from 'valibot';
import { BOTS, type BotName, playOut } from '../../src/bots';
import { partnerCommand } from '../../src/bots/partner';
import { seconds } from '../../src/content/time';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { createGame } from '../../src/sim/arcade/create';
import { writeStage } from '../../src/sim/stages/notation';
import { summarise } from '../../src/sim/summary';
import { campaignEntries, oneOf, setupOf, wholeNumber } from '../../src/storage/setup-schema';
import { modeFlag, readFlags } from './flags';

export function mapCampaign(args: string[]): string {
  const { count, ...setup } = readFlags(args, {
    ...campaignEntries(modeFlag(args)),
    count: v.optional(wholeNumber(1, 10_000), '1'),
  });
  const numbers = Array.from({ length: count }, (_, index) => setup.stage + index);
  return numbers.map((stage) => writeStage(stage, stageFor({ ...setup, stage }))).join('\n\n');
}

export function playCampaign(args: string[]): string {
  const {
    bot,
    'max-seconds': limit,
    ...setup
  } = readFlags(args, {
    ...campaignEntries(modeFlag(args)),
    bot: v.optional(oneOf(Object.keys(BOTS) as BotName[]), 'skilled'),
    'max-seconds': v.optional(wholeNumber(0, 86_400), '900'),
  });
  return JSON.stringify(summarise(playOut(createGame(setupOf(setup)), bot, seconds(limit), partnerCommand)));
}
