import { VERSION_TAG } from '../release/version';

/** What the probe has seen in the game's frame, as `window.probe`. */
export interface Probe {
  errors: string[];
  /** The game gives the cause of a model's failure as a warning. */
  warnings: string[];
  /** Buffers that were filled with something other than silence. */
  sounds: number;
  audio?: BaseAudioContext;
}

/** The same game on every site, whatever its own link says, and cheap enough to draw without a graphics card. */
const LINK = '?debug&mode=classic&lang=en&quality=low&models=detailed';

/**
 * Runs in every frame before its own scripts. A page round the game may have errors of its own, so only the frame with
 * the version tag is read or changed. It is text because tsx adds calls to a function that a page couldn't resolve.
 */
export const PROBE = `{
  const probe = { errors: [], warnings: [], sounds: 0 };
  addEventListener('error', ({ message, target }) => {
    probe.errors.push(message ?? 'could not load ' + (target.src || target.href));
  }, true);
  addEventListener('unhandledrejection', ({ reason }) => probe.errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
    probe.errors.push("the content security policy's " + effectiveDirective + ' blocked ' + blockedURI);
  });

  // A document becomes interactive just before its modules run.
  document.addEventListener('readystatechange', () => {
    if (!document.querySelector('meta[name="${VERSION_TAG}"]')) return;
    window.probe = probe;
    history.replaceState(null, '', '${LINK}');
    console.error = (...parts) => void probe.errors.push(parts.join(' '));
    console.warn = (...parts) => void probe.warnings.push(parts.join(' '));

    const { createBuffer } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createBuffer = function (...parts) {
      probe.audio = this;
      return createBuffer.apply(this, parts);
    };
    const { copyToChannel } = AudioBuffer.prototype;
    AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
      if (samples.some(Boolean)) probe.sounds++;
      copyToChannel.call(this, samples, ...rest);
    };

    Object.defineProperty(window, 'battleCity', {
      configurable: true,
      set(value) {
        value.setRunning(false);
        Object.defineProperty(window, 'battleCity', { value });
      },
    });
  }, { once: true });
}`;
