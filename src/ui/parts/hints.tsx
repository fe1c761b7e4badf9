import type { VNode } from 'preact';

export type Hint = [keys: string | readonly string[], meaning: string];

/** A list of keys, each with what it does. */
export function Hints({ hints }: { hints: readonly Hint[] }): VNode {
  return (
    <ul class="hints">
      {hints.map(([keys, meaning]) => (
        <li key={meaning}>
          <span class="keys">
            {[keys].flat().map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </span>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
