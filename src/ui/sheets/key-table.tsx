import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DEFAULT_KEYS, isReserved, type KeyAction, rebind } from '../../content/keys';
import { useDesk } from '../desk';
import { Button } from '../parts/buttons';
import { actionName, keyName } from '../text/key-names';
import { t } from '../text/translate';

const TANK_ACTIONS = ['up', 'left', 'down', 'right', 'fire', 'spare', 'weapon', 'build'] as const;
const SHARED_ACTIONS = ['pause', 'camera', 'mute', 'cards', 'call', 'speed'] as const;

/** Each action's key, as a button that waits for a new one. */
export function KeyTable(): VNode {
  const { settings, change } = useDesk();
  const { keys } = settings.value;
  const [asking, setAsking] = useState<KeyAction | null>(null);
  const [message, setMessage] = useState('');

  useLayoutEffect(() => {
    if (!asking) return;
    const take = (event: KeyboardEvent): void => {
      const { code, repeat } = event;
      if (code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (repeat) return;
      if (code !== 'Escape' && isReserved(code)) {
        setMessage(t('keys.reserved', { key: keyName(code) }));
        return;
      }
      const { keys: changed, displaced } = rebind(keys, asking, code === 'Escape' ? keys[asking] : code);
      change({ keys: changed });
      setMessage(
        displaced
          ? t('keys.swapped', { key: keyName(code), action: actionName(displaced), other: keyName(changed[displaced]) })
          : '',
      );
      setAsking(null);
    };
    addEventListener('keydown', take, { capture: true });
    return () => removeEventListener('keydown', take, { capture: true });
  }, [asking, keys, change]);

  const button = (action: KeyAction): VNode => (
    <button
      type="button"
      aria-label={`${actionName(action)}: ${keyName(keys[action])}`}
      aria-pressed={asking === action}
      onClick={() => {
        setAsking(action);
        setMessage(t('keys.asking', { action: actionName(action) }));
      }}
      // Some browsers click a button when Space comes up, even though its press was taken as the new key.
      onKeyUp={(event) => event.code === keys[action] && event.code === 'Space' && event.preventDefault()}
      onBlur={() => {
        if (asking) setMessage('');
        setAsking(null);
      }}
    >
      {asking === action ? '…' : keyName(keys[action])}
    </button>
  );
  const reset = (): void => {
    change({ keys: DEFAULT_KEYS });
    setMessage('');
  };

  return (
    <>
      <div class="key-table">
        <Button onClick={reset}>{t('keys.reset')}</Button>
        <span class="small">{t('player', { number: 1 })}</span>
        <span class="small">{t('player', { number: 2 })}</span>
        {TANK_ACTIONS.flatMap((name) => [
          <span key={name}>{t(`keys.${name}`)}</span>,
          button(`${name}1`),
          button(`${name}2`),
        ])}
        {SHARED_ACTIONS.map((name) => (
          <div key={name} class="shared">
            <span class="small">{actionName(name)}</span>
            {button(name)}
          </div>
        ))}
      </div>
      <p class="key-message" role="status">
        {message}
      </p>
    </>
  );
}
