import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from '../parts/buttons';
import { t } from '../text/translate';
import { type Remark, useBench } from './bench';
import { explain } from './text/explain';
import { word } from './text/word';

/** Milliseconds for which good news stays up. Anything else waits to be dismissed. */
const BRIEFLY = 3000;

function wordsOf(remark: Remark): string {
  if (remark.kind === 'saved' && remark.twin) return word('remark.twin', remark);
  if (remark.kind === 'saved' && remark.kept) return word('remark.copied', remark);
  if (remark.kind !== 'refused') return word(`remark.${remark.kind}`, remark);
  return `${word(`refused.${remark.source}`)} ${explain(remark.error)}`;
}

export function Remarks(): VNode {
  const { workshop, saved } = useBench();
  const { remark, dialog } = workshop;
  const shown = remark.value;
  const dismiss = (): void => {
    remark.value = null;
  };
  useEffect(() => {
    const timer =
      shown?.kind === 'saved' ? setTimeout(dismiss, BRIEFLY * (shown.kept || shown.twin ? 2 : 1)) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  // It would cover the heading of a dialog that opens.
  useEffect(() => {
    if (dialog.value && shown?.kind === 'saved') dismiss();
  }, [dialog.value]);
  // A stage has been deleted, so there is room again.
  useEffect(() => {
    if (shown?.kind === 'full' && saved.value.length < shown.most) dismiss();
  }, [saved.value]);
  return (
    <div class="notices bench-remarks" role="alert">
      {shown && (
        <div class={`notice plate ${shown.kind}`}>
          <p>{wordsOf(shown)}</p>
          {shown.kind !== 'saved' && <IconButton icon="close" label={t('action.dismiss')} onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
