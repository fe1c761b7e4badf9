import type { VNode } from 'preact';
import type { WeaponId } from '../../../content/weapons/names';
import { particularsOf, ratingsOf } from './figures';
import { tell } from './text/tell';

export function Numbers({ weapon }: { weapon: WeaponId }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="numbers scroll" tabIndex={0}>
      <dl class="ratings">
        {ratingsOf(weapon).map(({ name, value, fill }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value}
              <span class="meter" style={{ '--fill': fill }} />
            </dd>
          </div>
        ))}
      </dl>
      <dl class="particulars">
        {particularsOf(weapon).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="small">{tell('about')}</p>
    </div>
  );
}
