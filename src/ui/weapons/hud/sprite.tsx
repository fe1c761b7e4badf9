import type { VNode } from 'preact';
import { ANIMATIONS, FRAME_GRIP, FRAME_SIZE, SPRITE_SIZE, type StateName } from '../../../content/weapons/animations';
import type { WeaponId } from '../../../content/weapons/names';
import { atlasUrl } from '../sheets';

interface Props {
  weapon: WeaponId;
  state?: StateName;
  frame?: number;
}

/** One frame of a weapon. It takes the room of the weapon at rest, and a swing may reach beyond that. */
export function Sprite({ weapon, state = 'idle', frame = 0 }: Props): VNode {
  const { clips, grip } = ANIMATIONS[weapon];
  const row = clips.findIndex(({ name }) => name === state);
  const dots = (...lengths: number[]): string => lengths.map((length) => `calc(${length} * var(--dot))`).join(' ');
  return (
    <span class="weapon-sprite" data-weapon={weapon} style={{ width: dots(SPRITE_SIZE) }}>
      <span
        style={{
          left: dots(grip[0] - FRAME_GRIP[0]),
          top: dots(grip[1] - FRAME_GRIP[1]),
          width: dots(FRAME_SIZE),
          backgroundImage: `url("${atlasUrl(weapon)}")`,
          backgroundSize: `auto ${dots(clips.length * FRAME_SIZE)}`,
          backgroundPosition: dots(-frame * FRAME_SIZE, -row * FRAME_SIZE),
        }}
      />
    </span>
  );
}

/** Tells the styles how large the screen's own pixels are, so that a sprite's dot can be a whole number of them. */
export function watchPixels(root: HTMLElement): void {
  root.style.setProperty('--pixel', `${1 / devicePixelRatio}px`);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => watchPixels(root), {
    once: true,
  });
}
