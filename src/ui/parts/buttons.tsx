import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type CommonSheet, useDesk } from '../desk';
import { offerFocus } from '../embedded';
import { t } from '../text/translate';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
}

/** A ref for the button that takes the focus when its screen appears. */
export function useFocus(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => offerFocus(button.current), []);
  return button;
}

/**
 * The one yellow button of a screen, unless another has `data-leads`. Enter presses whichever is yellow, unless the
 * focus is on something with its own use for Enter.
 */
export function MainButton(props: ButtonProps & { 'data-pad'?: string }): VNode {
  const button = useFocus();
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const unclaimed = document.activeElement?.matches('body, [type="radio"]');
      if (event.key !== 'Enter' || event.defaultPrevented || !unclaimed) return;
      event.preventDefault();
      (button.current?.parentElement?.querySelector<HTMLElement>('[data-leads="true"]') ?? button.current)?.click();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [button]);
  return <button type="button" class="main" ref={button} {...props} />;
}

export function Button(props: ButtonProps): VNode {
  return <button type="button" {...props} />;
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** Handlers for a button that a finger can press while others are down. A browser makes a click only of a lone tap. */
export function pressable(onClick: () => void): { onClick(): void; onTouchEnd(event: TouchEvent): void } {
  return {
    onClick,
    onTouchEnd(event) {
      // The end of a scroll can't be cancelled, and is no press.
      if (!event.cancelable) return;
      event.preventDefault();
      onClick();
    },
  };
}

export function ToolButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="square" aria-label={label} title={label} {...pressable(onClick)}>
      <Icon name={icon} />
    </button>
  );
}

export function FullscreenButton(): VNode | null {
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void => {
    // A browser refuses unless a key, click or touch asked, which a gamepad's button may not count as.
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    );
  };
  return <IconButton icon="fullscreen" label={t('action.fullscreen')} onClick={toggle} />;
}

export function SheetButton({ opens }: { opens: CommonSheet }): VNode {
  const { sheet } = useDesk();
  const open = (): void => {
    sheet.value = opens;
  };
  return <Button onClick={open}>{t(`${opens}.title`)}</Button>;
}

export function MuteButton(): VNode {
  const { settings, change } = useDesk();
  const { muted } = settings.value;
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={t(muted ? 'action.unmute' : 'action.mute')}
      onClick={() => change({ muted: !muted })}
    />
  );
}
