import './viewer.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ANIMATIONS, type Pixel, type StateName } from '../../../content/weapons/animations';
import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import type { WeaponId } from '../../../content/weapons/names';
import { WEAPONS } from '../../../content/weapons/weapons';
import { strikes } from '../../../sim/weapons/mount';
import { weaponName } from '../text/names';
import { Cell, WHOLE_FRAME } from './cell';
import { FIRST_LOOK, MARKS } from './look';
import { Marks } from './marks';
import type { Programme } from './reel';
import { Sign } from './sign';
import { Stage } from './stage';
import { Strip } from './strip';
import { say } from './text/say';
import { Transport } from './transport';
import { Tray } from './tray';
import { useProjector } from './use-projector';
import { useSweep } from './use-sweep';

/** The muzzle's x and y in each frame of each state, as `muzzles.json` has them. */
export type Muzzles = Record<WeaponId, Partial<Record<StateName, readonly (readonly number[])[]>>>;

interface ViewerProps {
  weapon: WeaponId;
  /** The URL of its atlas. */
  atlas: string;
  /** The URL of a picture that is already here, to show until the atlas is. */
  poster?: string;
  muzzles: Muzzles;
  /** Whether the controls for judging the art start out of sight. */
  tucked: boolean;
}

/** Plays a weapon's states. Another weapon keeps the look, and the state too if it has one of that name. */
export function Viewer({ weapon, atlas, poster, muzzles, tucked }: ViewerProps): VNode {
  const { clips, tip } = ANIMATIONS[weapon];
  const programmes: Programme[] = ['all', ...clips.map(({ name }) => name)];
  const [asked, ask] = useState<{ programme: Programme }>({ programme: 'all' });
  const [look, setLook] = useState(FIRST_LOOK);
  const [open, setOpen] = useState(!tucked);
  const showing = useMemo(
    () => ({ programme: programmes.includes(asked.programme) ? asked.programme : 'all' }),
    [weapon, asked],
  );
  const projector = useProjector(weapon, showing, look.speed);
  const found = useSweep(atlas, showing);
  const sweep = typeof found === 'string' ? null : found;
  const { clip, row, frame } = projector.beat.value;
  const hits = strikes(clip.name) ? WEAPONS[weapon].hits : [];
  const muzzle = muzzles[weapon][clip.name]?.[frame] as Pixel;

  return (
    <div class="viewer" style={{ '--colour': WEAPON_COLOURS[weapon] }}>
      <div class="picture">
        <Stage label={`${weaponName(weapon)} · ${say(`states.${showing.programme}`)}`} look={look} sweep={sweep}>
          <Cell atlas={atlas} row={row} frame={frame} crop={WHOLE_FRAME} />
          {MARKS.some((mark) => look[mark]) && <Marks look={look} muzzle={muzzle} tip={tip} />}
        </Stage>
        {found === 'waiting' && poster && <img class="poster" src={poster} alt="" />}
        {found === 'failed' && <p role="alert">{say('failed')}</p>}
        {open && (
          <p class="readout">
            {frame + 1}/{clip.frames} · {say('fps', clip)} · {say(`playback.${clip.playback}`)}
            {look.muzzle && ` · ${say('marks.muzzle')} ${muzzle.join(', ')}`}
          </p>
        )}
      </div>
      <Strip projector={projector} atlas={atlas} sweep={sweep} hits={hits} />
      <div class="keys">
        <div class="states">
          {programmes.map((programme) => (
            <button
              key={programme}
              type="button"
              aria-pressed={programme === showing.programme}
              data-shown={programme === clip.name}
              onClick={() => ask({ programme })}
            >
              {say(`states.${programme}`)}
            </button>
          ))}
        </div>
        <Transport projector={projector} />
        <p class="legend small">
          <Sign name="hit" />
          {say('hit')}
        </p>
        <button
          type="button"
          class="square tray-door"
          aria-label={say('tray')}
          title={say('tray')}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Sign name="tray" />
        </button>
      </div>
      {open && <Tray look={look} onChange={setLook} />}
    </div>
  );
}
