import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDesk, useGame } from '../desk';
import { t } from '../text/translate';

/** A restart is a new run, so one that has scored is asked for twice. */
export function RestartButton(): VNode {
  const { retry } = useDesk();
  const scored = useGame((game) => game.score > 0);
  const [asking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={asking ? 'refusal' : undefined}
      onClick={() => (asking || !scored ? retry() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {t(asking ? 'action.forfeit' : 'action.restart')}
    </button>
  );
}
