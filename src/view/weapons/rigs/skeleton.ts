import { MathUtils, Matrix4, Vector3 } from 'three';
import { ANIMATIONS, type Clip, clipOf, type StateName } from '../../../content/weapons/animations';
import type { WeaponId } from '../../../content/weapons/names';
import { RIGS } from './index';
import { type Channel, type Joint, type Part, REST, type Stance } from './joint';
import { LAMP_STEP, TOP_STEP } from './materials';

export interface Bone {
  joint: Joint;
  parent: Bone | null;
  stance: Stance;
  /** From where its parts are at rest to where they are now. */
  matrix: Matrix4;
}

interface Track {
  stance: Stance;
  channel: Channel;
  /** One more than the state has frames. */
  keys: readonly number[];
}

const CHANNELS = Object.keys(REST) as Channel[];
const step = new Matrix4();

/** A weapon's rig in a pose. Between frames it moves straight from one to the next. Posing allocates nothing. */
export class Skeleton {
  /** Parents come before their children. */
  readonly bones: Bone[] = [];
  /** The muzzle or the contact point. */
  readonly tip = new Vector3();
  private readonly restingTip: Vector3;
  private readonly tipBone: Bone;
  private readonly states = new Map<StateName, Track[]>();

  constructor(private readonly weapon: WeaponId) {
    const { root, tip } = RIGS[weapon]();
    this.grow(root, null);
    this.restingTip = new Vector3(...tip.at);
    this.tipBone = this.bones.find(({ joint }) => joint === tip.joint) as Bone;
    for (const clip of ANIMATIONS[weapon].clips) {
      this.states.set(
        clip.name,
        this.bones.flatMap((bone) => this.tracksOf(bone, clip)),
      );
    }
    this.pose('idle', 0);
  }

  /** `playhead` is in frames, with their fraction. */
  pose(state: StateName, playhead: number): void {
    const tracks = this.states.get(state);
    if (!tracks) throw new RangeError(`${this.weapon} has no state ${state}`);
    for (const { stance, joint } of this.bones) Object.assign(stance, joint.rest);
    for (const { stance, channel, keys } of tracks) {
      const at = MathUtils.clamp(playhead, 0, keys.length - 1);
      stance[channel] = MathUtils.lerp(keys[Math.floor(at)] as number, keys[Math.ceil(at)] as number, at % 1);
    }
    for (const bone of this.bones) place(bone);
    this.tip.copy(this.restingTip).applyMatrix4(this.tipBone.matrix);
  }

  private grow(joint: Joint, parent: Bone | null): void {
    const bone = { joint, parent, stance: { ...joint.rest }, matrix: new Matrix4() };
    this.bones.push(bone);
    for (const child of joint.children) this.grow(child, bone);
  }

  private tracksOf({ joint, stance }: Bone, clip: Clip): Track[] {
    const next = joint.moves[following(this.weapon, clip)];
    return CHANNELS.flatMap((channel) => {
      const rest = joint.rest[channel];
      const keys = joint.moves[clip.name]?.[channel] ?? new Array<number>(clip.frames).fill(rest);
      if (keys.length !== clip.frames && keys.length !== clip.frames + 1) {
        throw new RangeError(
          `${this.weapon}: ${clip.name} has ${clip.frames} frames, but ${keys.length} of ${channel}`,
        );
      }
      // A pulse that has run its course doesn't run back.
      const after = channel === 'pulse' ? keys.at(-1) : next?.[channel]?.[0];
      const whole = keys.length > clip.frames ? keys : [...keys, after ?? rest];
      return whole.every((key) => key === rest) ? [] : [{ stance, channel, keys: whole }];
    });
  }
}

/** The state that a weapon's last frame leads into. */
function following(weapon: WeaponId, { name, playback }: Clip): StateName {
  if (playback !== 'once') return name;
  const { clips } = ANIMATIONS[weapon];
  const next = clips[clips.indexOf(clipOf(weapon, name)) + 1]?.name;
  return next === undefined || next === 'reload' ? 'idle' : next;
}

function place({ joint: { pivot }, parent, stance, matrix }: Bone): void {
  const { x, y, z, yaw, pitch, roll, twist, size, stretch, girth } = stance;
  matrix
    .makeTranslation(pivot[0] + x, pivot[1] + y, pivot[2] + z)
    .multiply(step.makeRotationY(yaw * MathUtils.DEG2RAD))
    .multiply(step.makeRotationZ(-pitch * MathUtils.DEG2RAD))
    .multiply(step.makeRotationX(roll * MathUtils.DEG2RAD))
    .multiply(step.makeRotationY(twist * MathUtils.DEG2RAD))
    .multiply(step.makeScale(size * stretch, size, size * girth))
    .multiply(step.makeTranslation(-pivot[0], -pivot[1], -pivot[2]));
  if (parent) matrix.premultiply(parent.matrix);
}

/** A lamp's step on its ramp, with its fraction. */
export function brightness({ tone = 0, order }: Part, { glow, fill, pulse }: Stance): number {
  const steady = MathUtils.clamp(glow + tone, 0, TOP_STEP);
  if (order === undefined) return steady;
  const pulsed = Math.min(TOP_STEP, LAMP_STEP + 1.2 - 1.2 * Math.abs(order - pulse));
  return Math.max(steady * MathUtils.clamp(fill - order, 0, 1), pulsed);
}
