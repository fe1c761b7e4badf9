import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useDesk, useGame } from '../desk';
import { copyText } from '../files';
import { Button, IconButton } from '../parts/buttons';
import { t } from '../text/translate';

interface Handed {
  link: string;
  copied: boolean;
}

/** What can be taken away from any result. `terms` says what the link gives whoever opens it. */
export function Keepsakes({ terms = t('challenge.terms') }: { terms?: string }): VNode {
  const { challengeLink, watchReplay, saveReplay } = useDesk();
  const seed = useGame((game) => game.setup.seed);
  const [handed, setHanded] = useState<Handed | null>(null);
  const note = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!handed) return;
    const field = note.current?.querySelector('input');
    field?.focus();
    field?.select();
    note.current?.scrollIntoView({ block: 'nearest' });
  }, [handed]);

  const copy = (): void => {
    const link = challengeLink();
    copyText(link).then(
      () => setHanded({ link, copied: true }),
      () => setHanded({ link, copied: false }),
    );
  };

  return (
    <div class="keepsakes">
      <div class="row">
        <Button onClick={copy}>{t('challenge.copy')}</Button>
        <Button onClick={watchReplay}>{t('replay.watch')}</Button>
        <IconButton icon="download" label={t('replay.save')} onClick={saveReplay} />
      </div>
      <div role="status" ref={note}>
        {handed && (
          <p class="small">
            <b>{t(handed.copied ? 'challenge.copied' : 'challenge.refused')}</b> {terms}{' '}
            <span class="seed-shown">
              <span class="label">{t('title.seed')}</span> <bdi>{seed}</bdi>
            </span>
          </p>
        )}
        {handed?.copied === false && (
          <input
            type="text"
            readOnly
            aria-label={t('challenge.link')}
            value={handed.link}
            onClick={(event) => event.currentTarget.select()}
          />
        )}
      </div>
    </div>
  );
}
