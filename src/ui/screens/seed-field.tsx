import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_SEED } from '../../content/choices';
import { useDesk } from '../desk';
import { IconButton } from '../parts/buttons';
import { t } from '../text/translate';

/** Takes a seed when the player leaves the field or presses Enter. One that is too long is refused, never cut short. */
export function SeedField(): VNode {
  const { setup, choose, rollSeed, isDaily, chooseDaily, device, sheet } = useDesk();
  const { seed } = setup.value;
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const [tooLong, setTooLong] = useState(false);

  // The field keeps its own text while it is typed in.
  useLayoutEffect(() => {
    if (input.current) input.current.value = seed;
    setTooLong(false);
  }, [seed]);

  const take = (text: string): void => {
    const refused = text.trim().length > LONGEST_SEED;
    setTooLong(refused);
    if (!refused) choose({ seed: text });
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(seed);
      setCopied(seed);
    } catch {
      input.current?.select();
    }
  };

  return (
    <>
      <div class="seed">
        <label>
          <span class="label">{t('title.seed')}</span>
          <input
            type="text"
            dir="auto"
            ref={input}
            defaultValue={seed}
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            aria-invalid={tooLong}
            // The refusal goes as the text is mended. Going on blur, it would move a button from under a click.
            onInput={() => setTooLong(false)}
            onClick={() => {
              if (device.value === 'gamepad') sheet.value = 'seed';
            }}
            onChange={(event) => take(event.currentTarget.value)}
          />
        </label>
        <IconButton
          icon={copied === seed ? 'check' : 'copy'}
          label={t(copied === seed ? 'title.copied' : 'title.copy')}
          onClick={copy}
        />
        <IconButton icon="dice" label={t('title.roll')} onClick={rollSeed} />
        <button
          type="button"
          class="daily"
          aria-pressed={isDaily(setup.value)}
          title={t('challenge.aboutDaily')}
          onClick={chooseDaily}
        >
          {t('challenge.daily')}
        </button>
      </div>
      {tooLong && (
        <p class="refusal" role="alert">
          {t('title.seedTooLong', { most: LONGEST_SEED })}
        </p>
      )}
    </>
  );
}
