import type { Profile } from './profile';

/** A profile as a file. Its reader, in `profile-file.ts`, is only fetched for an import. */
export function profileText(profile: Profile): string {
  return `${JSON.stringify(profile, null, 2)}\n`;
}
