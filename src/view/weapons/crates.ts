import { MathUtils } from 'three';
import { SUPPLY } from '../../content/supplies';
import { seconds } from '../../content/time';
import { CRATES } from '../../content/weapons/weapons';
import type { Crate } from '../../sim/weapons/state';
import { Batch } from '../batch';
import { above } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import type { Brushes } from './paint/brushes';
import { INKS } from './paint/inks';
import { Swath } from './paint/swaths';
import type { Rack } from './rack';

/** High enough to show over a wall. */
const FLOAT_HEIGHT = 1.35;
const SCALE = 1.1;

/** A case, with its weapon side-on to the camera above it, in a dial of the time that it has left. */
export function drawCrate({ x, y, id, weapon, life }: Crate, cases: Batch, rack: Rack, brushes: Brushes): void {
  const { time, calm, loom, right, up, canvases } = brushes;
  const ink = INKS[weapon];
  const yaw = Math.atan2(-right.z, right.x);
  const grown = calm ? 1 : MathUtils.smoothstep(CRATES.life - life + 1, 0, seconds(0.25));
  cases.put(Batch.at(x, 0, y, yaw, 0.85 * grown));
  brushes.swath(Swath.dial, life / CRATES.life, { x, y }, 0.05, 1.45, ink, 1, yaw);
  canvases.ground.paint(Shape.glow, x, 0.04, y, 3.6, ink, 0.6);
  if (!calm && life < SUPPLY.warning && Math.floor(life / seconds(0.17)) % 2 === 1) return;

  const middle = above({ x, y }, FLOAT_HEIGHT + 0.1 * Math.sin(time * 2.4 + id)).addScaledVector(up, 0.5 * (1 - up.y));
  const rig = rack.take(weapon);
  if (!rig) return;
  rig.pose('idle', 0);
  rig.rotation.set(0, yaw + Math.PI / 2 + 0.3 * Math.sin(time * 1.9), 0.7 * Math.acos(up.y));
  rig.scale.setScalar(SCALE * grown * Math.sqrt(loom));
  rig.position.set(0, 0, 0);
  rig.updateMatrix();
  // About its middle, which is a part of the way from the grip to the tip.
  rig.position.copy(middle).addScaledVector(rig.muzzle.clone().applyMatrix4(rig.matrix), -0.4);
  const halo = middle.addScaledVector(right.clone().cross(up), -1.2);
  canvases.air.paint(Shape.glow, halo.x, halo.y, halo.z, 3.4, ink, 0.75);
}
