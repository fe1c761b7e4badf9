import type { VNode } from 'preact';
import { SheetPanel } from '../parts/panel';
import { t } from '../text/translate';

const PARAGRAPHS = ['game', 'sound', 'genre', 'translations', 'libraries', 'fonts'] as const;

export function Credits(): VNode {
  return (
    <SheetPanel name="credits">
      {PARAGRAPHS.map((name) => (
        <p key={name}>{t(`credits.${name}`)}</p>
      ))}
      <p>
        <a href="licences.txt" target="_blank" rel="noopener">
          {t('credits.licences')}
        </a>
      </p>
    </SheetPanel>
  );
}
