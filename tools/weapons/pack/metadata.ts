import { ANIMATIONS, type Clip, FRAME_GRIP, FRAME_SIZE } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { WEAPONS } from '../../../src/content/weapons/weapons';
import { gridOf } from '../pixels/sheet';
import type { StateArt } from '../store/store';
import { weaponPaths } from './layout';
import type { SourceRecord } from './sources';

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** The axis runs from the grip to the neutral muzzle, with y down. */
export function aimOf(weapon: WeaponId) {
  const { tip, melee } = ANIMATIONS[weapon];
  const angle = Math.atan2(tip[1] - FRAME_GRIP[1], tip[0] - FRAME_GRIP[0]);
  return {
    grip: FRAME_GRIP,
    muzzle_neutral: tip,
    point_kind: melee ? 'contact' : 'muzzle',
    axis: [rounded(Math.cos(angle), 6), rounded(Math.sin(angle), 6)],
    axis_degrees: rounded((angle * 180) / Math.PI, 2),
  };
}

/** What the game's tables say of a state, whoever drew it. */
export function factsOf(weapon: WeaponId, { name, frames, fps, playback }: Clip) {
  return {
    weapon,
    state: name,
    frames,
    fps,
    loop: playback === 'loop',
    playback,
    frame_size: [FRAME_SIZE, FRAME_SIZE],
    grid: gridOf(frames),
    ...aimOf(weapon),
    hit_frames: ['fire', 'fire_loop', 'attack'].includes(name) ? WEAPONS[weapon].hits : [],
  };
}

/** A state without a source sheet is a copy of the sprite. */
export function metadataOf(weapon: WeaponId, { clip, muzzles, imported }: StateArt, source?: SourceRecord) {
  const { melee, grip } = ANIMATIONS[weapon];
  const grips = source?.grips.filter((_, pose) => source.poses[pose] === clip.name) ?? [grip];
  const importedMuzzles = imported?.record.muzzles ? 'annotations' : 'estimate';
  return {
    ...factsOf(weapon, clip),
    muzzles,
    muzzles_from: imported ? importedMuzzles : 'rig',
    source: source?.file ?? weaponPaths(weapon).sprite,
    ...(melee && { source_grip_annotations: grips }),
  };
}
