import type { VNode } from 'preact';
import { t } from '../text/translate';

const WASD = ['W', 'A', 'S', 'D'];
const ARROWS = ['↑', '←', '↓', '→'];

function Hint({ keys, children }: { keys: readonly string[]; children: string }): VNode {
  return (
    <li>
      <span class="keys">
        {keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </span>
      {children}
    </li>
  );
}

export function KeyHints({ players }: { players: number }): VNode {
  return (
    <ul class="hints">
      {players === 1 ? (
        <>
          <Hint keys={WASD}>{t('keys.drive')}</Hint>
          <Hint keys={[t('keys.space')]}>{t('keys.fire')}</Hint>
        </>
      ) : (
        <>
          <Hint keys={[...WASD, t('keys.space')]}>{t('player', { number: 1 })}</Hint>
          <Hint keys={[...ARROWS, t('keys.enter')]}>{t('player', { number: 2 })}</Hint>
        </>
      )}
      <Hint keys={['C']}>{t('action.camera')}</Hint>
      <Hint keys={['P']}>{t('action.pause')}</Hint>
    </ul>
  );
}
