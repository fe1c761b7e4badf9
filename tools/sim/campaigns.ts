import * as v from 'valibot';
import { BOTS, type BotName, seatBots } from '../../src/bots';
import { partnerCommand } from '../../src/bots/partner';
import { seconds } from '../../src/content/time';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { copyOf } from '../../src/sim/construction/beginnings';
import { writeCustomStage, writeStage } from '../../src/sim/stages/notation';
import { campaignEntries, oneOf, setupOf, wholeNumber } from '../../src/storage/setup-schema';
import { isSameFile, typedPath } from '../models/import/command-line';
import { modeFlag, readFlags } from './flags';
import { playRecorded } from './replays';
import { stagesIn } from './stage-file';

export function mapCampaign(args: string[]): string {
  const { count, notation, ...setup } = readFlags(args, {
    ...campaignEntries(modeFlag(args)),
    count: v.optional(wholeNumber(1, 10_000), '1'),
    notation: v.optional(oneOf(['short', 'full']), 'short'),
  });
  const write = (number: number): string => {
    const stage = stageFor({ ...setup, stage: number });
    return notation === 'full' ? writeCustomStage(copyOf(stage, String(number))) : writeStage(number, stage);
  };
  return Array.from({ length: count }, (_, index) => write(setup.stage + index)).join('\n\n');
}

/** Prints a file's stages again as they were read. */
export function mapFile(args: string[]): string {
  return stagesIn(readFlags(args, { file: v.string() }).file)
    .map(writeCustomStage)
    .join('\n\n');
}

/** With a file, one line for each of its stages. */
export function playCampaign(args: string[]): string {
  const {
    bot,
    file,
    record,
    'max-seconds': limit,
    ...setup
  } = readFlags(args, {
    ...campaignEntries(modeFlag(args)),
    file: v.optional(v.string()),
    record: v.optional(v.string()),
    bot: v.optional(oneOf(Object.keys(BOTS) as BotName[]), 'skilled'),
    'max-seconds': v.optional(wholeNumber(0, 86_400), '900'),
  });
  if (file !== undefined && setup.mode !== 'classic') throw new Error('--file needs --mode classic');
  if (file && record && isSameFile(typedPath(file), typedPath(record)))
    throw new Error('--record would write over --file');
  const stages = file === undefined ? [undefined] : stagesIn(file);
  if (record !== undefined && stages.length > 1) throw new Error('--record needs a --file with one stage');
  return stages
    .map((custom) =>
      playRecorded(
        { ...setupOf(setup), custom },
        (game) => seatBots(game, bot, partnerCommand),
        seconds(limit),
        record,
      ),
    )
    .join('\n');
}
