import type { Plugin } from 'vite';

export const unwarned = (code: string): string => code.replace(/^(\s*)console\.warn\(/gm, '$1false && console.warn(');

/** Drops three's warnings, which advise a programmer and still show in development. Its errors stay. */
export function quietThree(): Plugin {
  return {
    name: 'beaconhold:quiet-three',
    apply: 'build',
    transform: {
      filter: { id: /three\/src\// },
      handler: (code) => ({ code: unwarned(code), map: null }),
    },
  };
}
