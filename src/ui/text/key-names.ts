import { signal } from '@preact/signals';
import type { KeyAction } from '../../content/keys';
import { t } from './translate';

const SYMBOLS: Partial<Record<string, string>> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };
/** As an American keyboard has them, until this one's are known. */
const MARKS: Partial<Record<string, string>> = {
  Minus: '-',
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
  Slash: '/',
  Backslash: '\\',
};

/** What is printed on each key of this keyboard, as far as it is known. */
const printed = signal<Partial<Record<string, string>>>({});

/** Asks the browser for the layout where it will tell, and learns from each key that is pressed. */
export function learnLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard
    ?.getLayoutMap()
    .then((layout) => {
      printed.value = { ...Object.fromEntries(layout), ...printed.value };
    })
    .catch(() => {});
  const learn = ({ code, key, shiftKey, altKey }: KeyboardEvent): void => {
    if (key?.length === 1 && !shiftKey && !altKey && printed.value[code] !== key)
      printed.value = { ...printed.value, [code]: key };
  };
  addEventListener('keydown', learn, { capture: true });
}

export function keyName(code: string): string {
  if (code === 'Space') return t('keys.space');
  if (code === 'Enter') return t('keys.enter');
  if (code.startsWith('Numpad')) return t('keys.numpad', { key: code.slice('Numpad'.length) });
  return SYMBOLS[code] ?? printed.value[code]?.toUpperCase() ?? MARKS[code] ?? code.replace(/^(Key|Digit)/, '');
}

export function actionName(action: KeyAction): string {
  if (action === 'pause' || action === 'camera' || action === 'mute') return t(`action.${action}`);
  if (action === 'cards' || action === 'call' || action === 'speed') return t(`keys.${action}`);
  const name = action.slice(0, -1) as 'up' | 'left' | 'down' | 'right' | 'fire' | 'spare' | 'weapon' | 'build';
  return t('keys.of', { player: t('player', { number: action.at(-1) }), action: t(`keys.${name}`) });
}
