import * as v from 'valibot';
import { REPLAY_LIMITS, type ReplayFault } from '../content/replays';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../content/siege/names';
import { seconds } from '../content/time';
import { cycle } from '../sim/lists';
import { lastSetup, lengthOf, type Recording } from '../sim/replay/recording';
import { ANY_PROFILE, JSON_TEXT } from './file-kinds';
import { RECORDING } from './recording-schema';
import { isVersionAbove } from './slot';

const FORMAT = 'beaconhold replay';
const VERSION = 1;

const ENVELOPE = v.looseObject({ format: v.literal(FORMAT) });

export function writeReplay(recording: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...recording })}\n`;
}

/** It is made of nothing that a player typed. */
export function replayFileName(recording: Recording, made: Date): string {
  const { mode, stage, custom, tier = TIER_NAMES[0] } = lastSetup(recording);
  const place = mode === 'siege' ? `${cycle(SIEGE_STAGE_IDS, stage - 1)}-${tier}` : stage;
  const venue = custom ? 'custom' : `${mode}-${place}`;
  return `beaconhold-${venue}-${made.toISOString().slice(0, 16).replace(/[T:]/g, '-')}.replay.json`;
}

/** The size is checked before any of it is read. */
export async function readReplay(file: Blob): Promise<Recording | ReplayFault> {
  if (file.size > REPLAY_LIMITS.megabytes * 1e6) return { fault: 'tooBig' };
  const json = v.safeParse(JSON_TEXT, await new Response(file).text()).output;
  const envelope = v.safeParse(ENVELOPE, json);
  if (!envelope.success) return { fault: v.is(ANY_PROFILE, json) ? 'profile' : 'notReplay' };
  if (isVersionAbove(VERSION, envelope.output)) return { fault: 'newer' };
  if (envelope.output.version !== VERSION) return { fault: 'damaged', at: 'version' };
  const { success, output, issues } = v.safeParse(RECORDING, envelope.output, { abortEarly: true });
  if (!success) return { fault: 'damaged', at: v.getDotPath(issues[0]) ?? '' };
  if (lengthOf(output) > seconds(REPLAY_LIMITS.hours * 3600) || output.legs.length > REPLAY_LIMITS.stages)
    return { fault: 'tooLong' };
  return isCrowded(output) ? { fault: 'tooBusy' } : output;
}

/** One tick can't be interrupted, so it mustn't have much to do. */
function isCrowded({ legs }: Recording): boolean {
  return legs.some(({ orders }) => {
    const ticks = orders.map(([tick]) => tick).sort((a, b) => a - b);
    return ticks.some((tick, index) => tick === ticks[index + REPLAY_LIMITS.ordersAtOnce]);
  });
}
