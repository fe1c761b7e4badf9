import type { Setup } from '../../sim/setup';
import { useDesk } from '../desk';
import { t } from './translate';

/** A stage's label or caption, led by "Daily" if the stage is of a day's run. */
export function useDailyMark(setup: Setup, words: string): string {
  return useDesk().isDaily(setup) ? `${t('challenge.daily')} · ${words}` : words;
}

/** What a saved run is listed as. */
export function useRunName(setup: Setup): string {
  return t(useDesk().isDaily(setup) ? 'challenge.daily' : `mode.${setup.mode}`);
}
