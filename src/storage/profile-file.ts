import * as v from 'valibot';
import { ANY_PROFILE, JSON_TEXT } from './file-kinds';
import { migrate, VERSION_1 } from './migrations';
import { NEW_PROFILE, PROFILE, type Profile } from './profile';
import { isVersionAbove } from './slot';

/** Bytes. */
export const LARGEST_PROFILE_FILE = 1_000_000;

const QUOTED_LENGTH = 60;

/** Why a file was refused. `field` is the path to the first value that is missing or wrong. */
export type FileFault =
  { fault: 'large' | 'unreadable' | 'encoding' | 'syntax' | 'foreign' | 'newer' } | { fault: 'value'; field: string };

const FIRST_ISSUE = { abortEarly: true };

function wrongValue(issue: v.BaseIssue<unknown>): FileFault {
  return { fault: 'value', field: String(v.getDotPath(issue)).slice(0, QUOTED_LENGTH) };
}

function decode(bytes: ArrayBuffer): string | null {
  try {
    // It drops a byte-order mark. Fatal, as another encoding would otherwise spoil the stages' names in silence.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** A file of any version so far, as a profile of the latest. One that is too large isn't read at all. */
export async function readProfileFile(file: Blob): Promise<Profile | FileFault> {
  if (file.size > LARGEST_PROFILE_FILE) return { fault: 'large' };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { fault: 'unreadable' };
  const text = decode(bytes);
  if (text === null) return { fault: 'encoding' };
  const json = v.safeParse(JSON_TEXT, text);
  if (!json.success) return { fault: 'syntax' };
  if (isVersionAbove(NEW_PROFILE.version, json.output)) return { fault: 'newer' };
  if (!v.is(ANY_PROFILE, json.output)) return { fault: 'foreign' };
  const hindrance = json.output.version === 1 && v.safeParse(VERSION_1, json.output, FIRST_ISSUE).issues;
  if (hindrance) return wrongValue(hindrance[0]);
  const profile = v.safeParse(PROFILE, migrate(json.output), FIRST_ISSUE);
  return profile.success ? profile.output : wrongValue(profile.issues[0]);
}
