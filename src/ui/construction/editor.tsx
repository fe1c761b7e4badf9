import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnchor, useDesk } from '../desk';
import { t } from '../text/translate';
import { Advice } from './advice';
import { type Dialog, useBench } from './bench';
import { Asking } from './dialogs/asking';
import { Beginnings } from './dialogs/beginnings';
import { Details } from './dialogs/details';
import { Naming, Renaming } from './dialogs/naming';
import { Saved } from './dialogs/saved';
import { Share } from './dialogs/share';
import { focusField } from './focus';
import { Gift } from './gift';
import { Palette } from './palette';
import { Papers } from './papers';
import { word } from './text/word';

const DIALOGS: Record<Dialog, FunctionComponent> = {
  details: Details,
  naming: Naming,
  new: Beginnings,
  saved: Saved,
  share: Share,
};

function Play(): VNode {
  const { workshop } = useBench();
  const { starting } = useDesk();
  return (
    <button type="button" class="main" onClick={() => workshop.tryDraft()}>
      {starting.value ? t('models.waiting') : word('play')}
    </button>
  );
}

/** A dialog hands the focus back to what opened it, unless it has brought new ground to paint on. */
function useReturningFocus(covered: boolean): void {
  const { stage } = useBench().bench;
  const before = useRef<{ opener: Element | null; rows: string } | null>(null);
  useLayoutEffect(() => {
    const rows = stage.peek().rows.join();
    if (covered) before.current = { opener: document.activeElement, rows };
    else {
      focusField();
      if (before.current?.rows === rows && before.current.opener instanceof HTMLElement) before.current.opener.focus();
    }
  }, [covered, stage]);
}

function Workbench({ covered }: { covered: boolean }): VNode {
  const { paintOn } = useBench();
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (field.current) paintOn(field.current);
  }, [paintOn]);
  useReturningFocus(covered);
  // A click leaves the keys with the field.
  const keepFocus = (event: MouseEvent): void => {
    event.preventDefault();
    focusField();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only steers the focus
    <div class="bench" inert={covered} onMouseDown={keepFocus}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys paint while it has the focus */}
      <div class="bench-field" role="application" aria-label={word('field')} tabIndex={0} ref={field} />
      <div class="bench-clearing" ref={useAnchor('clear')} />
      <Palette />
      <Advice />
      <Papers />
      <Play />
    </div>
  );
}

export function Editor(): VNode {
  const { workshop, library } = useBench();
  const [gift, dialog, question] = [workshop.gift.value, workshop.dialog.value, library.question.value];
  const renaming = workshop.renaming.value;
  const Front = dialog && DIALOGS[dialog];
  return (
    <div>
      {gift ? <Gift stage={gift} covered={!!question} /> : <Workbench covered={!!(dialog || question)} />}
      {Front && (
        <div inert={!!(question || renaming)}>
          <Front />
        </div>
      )}
      {renaming && <Renaming stage={renaming} />}
      {question && <Asking question={question} />}
    </div>
  );
}
