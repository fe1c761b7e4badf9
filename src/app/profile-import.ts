import { CUSTOM_LIMITS } from '../content/custom-stage';
import { mergeProfiles } from '../storage/merge';
import type { Profile } from '../storage/profile';
import { type FileFault, LARGEST_PROFILE_FILE, readProfileFile } from '../storage/profile-file';
import { stagesIn } from '../storage/stage-file';
import type { ImportReport } from '../ui/desk';
import { IMPORT_CATALOGUES } from '../ui/profile/text/catalogues';
import { addCatalogues } from '../ui/text/translate';

const tell = addCatalogues('import', IMPORT_CATALOGUES);

const LIMITS = { megabytes: LARGEST_PROFILE_FILE / 1e6, most: CUSTOM_LIMITS.saved };

/** How many of the stages that arrive are named in the report. */
const NAMED = 3;

/** Where the profile is kept. `rewrite` hands its change what is stored at that moment. */
export interface ProfileKeeper {
  rewrite(change: (profile: Profile) => Profile): void;
}

function refusal(reason: FileFault | { fault: 'stage' } | { fault: 'crowded'; stages: number }): ImportReport {
  return { refused: true, words: () => [tell(`fault.${reason.fault}`, { ...LIMITS, ...reason }), tell('unchanged')] };
}

function reportOf(ours: Profile, merged: Profile): ImportReport {
  const stages = merged.stages.length;
  if (stages > CUSTOM_LIMITS.saved) return refusal({ fault: 'crowded', stages });
  // Merged with itself, so that the same content is the same text.
  const own = mergeProfiles(ours, ours);
  const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  if (!differ(merged, own)) return { refused: false, words: () => [tell('nothingNew')] };
  const medals = Object.values(merged.siege.stages).reduce((sum, record) => sum + record.medals, 0);
  // As they are now called, since one whose name was taken has got a number.
  const arrived = merged.stages.slice(ours.stages.length).map(({ name }) => name);
  const names = [...arrived.slice(0, NAMED), ...(arrived.length > NAMED ? [`+${arrived.length - NAMED}`] : [])];
  const [before, after] = [ours.siege.gold, merged.siege.gold];
  return {
    refused: false,
    words: () => [
      tell('merged'),
      ...(differ(merged.best, own.best) ? [tell('scores')] : []),
      ...(differ(merged.cleared, own.cleared) ? [tell('cleared')] : []),
      ...(differ(merged.settings, own.settings) ? [tell('settings')] : []),
      ...(medals > 0 ? [tell('medals', { medals })] : []),
      ...(stages > 0 ? [tell('stages', { stages })] : []),
      ...(names.length > 0 ? [tell('arrived', { names: names.join(', ') })] : []),
      ...(after === before ? [] : [tell('gold', { before, after })]),
      ...(after < before ? [tell('paidFor')] : []),
    ],
  };
}

/** Merges a file into the profile in one write, or changes nothing. This file is fetched for the first import. */
export async function importProfile(file: Blob, keeper: ProfileKeeper): Promise<ImportReport> {
  const theirs = await readProfileFile(file);
  if ('fault' in theirs) {
    const isStage = theirs.fault === 'syntax' && (await stagesIn(file, '').catch(() => null));
    return refusal(isStage ? { fault: 'stage' } : theirs);
  }
  return new Promise((resolve) =>
    keeper.rewrite((ours) => {
      const merged = mergeProfiles(ours, theirs);
      const report = reportOf(ours, merged);
      resolve(report);
      return report.refused ? ours : merged;
    }),
  );
}
