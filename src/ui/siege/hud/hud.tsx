import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { humansOf } from '../../../sim/seats';
import { useAnchor, useDesk } from '../../desk';
import { Effects } from '../../hud/effects';
import { TouchControls } from '../../hud/touch-controls';
import { Holsters } from '../../weapons/hud/holsters';
import { useSiege, useSiegeDesk } from '../desk';
import { Banners } from './banners';
import { Brief } from './brief';
import { BuildBar } from './build-bar';
import { Corner } from './corner';
import { Inspectors } from './inspectors';
import { NextWave } from './next-wave';
import { Prompt } from './prompt';
import { Standing } from './standing';
import { Status, Toolbar } from './toolbar';

const RIGHT_BUTTON = 2;

/** The part of the window that the HUD leaves to the field. */
function Clearing(): VNode {
  return (
    <div class="clearing" ref={useAnchor('clear')}>
      <Banners />
    </div>
  );
}

export function SiegeHud(): VNode {
  const { screen, sheet, touching } = useDesk();
  const { works } = useSiegeDesk();
  const coop = humansOf(useSiege().setup) === 2;
  const seats = coop && !touching.value ? [0, 1] : [0];
  const root = useRef<HTMLDivElement>(null);
  const [playing, paused] = [screen.value === 'play', screen.value === 'paused'];
  // A button that had the focus in a pause would be pressed by the fire key.
  useLayoutEffect(() => {
    if (playing) root.current?.querySelector<HTMLElement>(':focus')?.blur();
  }, [playing]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape does for a keyboard what a right click does here
    <div
      class={touching.value ? 'siege-hud touch' : 'siege-hud'}
      ref={root}
      data-paused={paused}
      data-coop={coop}
      inert={!!sheet.value || !(playing || paused)}
      // For the same reason, a click leaves the focus alone.
      onPointerDown={(event) => {
        event.preventDefault();
        if (event.button === RIGHT_BUTTON) works.drop(works.pointer.value);
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div class="bridge">
        <Standing />
        <Prompt />
        <Holsters />
        <Effects />
      </div>
      <Clearing />
      <BuildBar />
      <Brief seats={seats} />
      <NextWave />
      <Inspectors seats={seats} />
      {coop && touching.value && <Corner />}
      {(playing || paused) && <Status />}
      <Toolbar />
      {touching.value && <TouchControls key={playing} />}
    </div>
  );
}
