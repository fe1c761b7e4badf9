import type { VNode } from 'preact';
import { WITH_PARTNER } from '../../sim/seats';
import type { Setup } from '../../sim/setup';
import { useDesk } from '../desk';
import { Choice } from '../parts/choice';
import { t } from '../text/translate';

const CREWS = {
  solo: { players: 1, partner: undefined },
  bot: WITH_PARTNER,
  coop: { players: 2, partner: undefined },
} as const;

/** Who plays: one, one with the bot, or two. */
export function CrewChoice({ choose }: { choose(crew: Partial<Setup>): void }): VNode {
  const { setup, change } = useDesk();
  const { players, partner } = setup.value;
  return (
    <Choice<keyof typeof CREWS>
      label={t('title.players')}
      options={['solo', 'bot', 'coop']}
      value={partner ? 'bot' : players === 1 ? 'solo' : 'coop'}
      name={(crew) => t(`title.${crew}`)}
      onChange={(crew) => {
        change({ partner: crew === 'bot' });
        choose(CREWS[crew]);
      }}
    />
  );
}
