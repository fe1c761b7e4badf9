import { Vector3 } from 'three';
import { KNACKS, WEAPONS } from '../../content/weapons/weapons';
import type { Charge } from '../../sim/weapons/state';
import { Batch } from '../batch';
import { above } from '../effects/bursts';
import type { Sighting } from '../mode-layer';
import type { Brushes } from './paint/brushes';
import { Glyph } from './paint/glyphs';
import { INKS, SOOT, WHITE } from './paint/inks';
import { Swath } from './paint/swaths';

const { usb_launcher: DRIVE, supreme_compiler: COMPILER } = KNACKS;
/** Radians above level at which a drive stands out of what it is stuck in. */
const TILT = 1.05;

/** A drive in its host or in the ground. A dial as wide as its blast fills up, and its lamp blinks faster. */
export function drawDrive(charge: Charge, host: Sighting | undefined, drives: Batch, brushes: Brushes): void {
  if (host && host.veil > 0.8) return;
  const ink = INKS.usb_launcher;
  const place = host ?? charge;
  const burnt = 1 - charge.wait / DRIVE.fuse;
  const foot = above(place, host ? host.lift + host.radius * 1.1 : 0.25);
  const yaw = charge.id * 2.4;
  const at = Batch.at(foot.x, foot.y, foot.z, yaw, brushes.loom);
  at.rotation.x = -TILT;
  drives.put(at);
  const lamp = new Vector3().setFromSphericalCoords(0.7 * brushes.loom, Math.PI / 2 - TILT, yaw).add(foot);
  const lit = brushes.calm ? burnt : 0.5 + 0.5 * Math.cos(burnt * burnt * 19);
  brushes.glow(lamp, 0.8 + burnt * 0.7, ink, 0.3 + 0.7 * lit);
  brushes.swath(Swath.dial, burnt, place, 0.06, DRIVE.radius / 0.88, ink, 0.85);
}

/** The compiler's mark: a slot for each burst between brackets, filled as they land. */
export function drawMark(charge: Charge, brushes: Brushes): void {
  const ink = INKS.supreme_compiler;
  const slots = WEAPONS.supreme_compiler.hits.length;
  const left = charge.wait / COMPILER.holds;
  const alpha = Math.min(1, left * 4);
  const middle = brushes.beside(above(charge, 1), 0, 1.1);
  brushes.bracket(middle, 0.19 * slots + 0.15, 0.55, ink, alpha);
  for (let slot = 0; slot < slots; slot++) {
    const at = brushes.beside(middle, (slot - (slots - 1) / 2) * 0.36);
    brushes.glyph(Glyph.block, at, 0.42, ink, alpha);
    brushes.glyph(Glyph.block, at, 0.3, slot < charge.bursts ? WHITE : SOOT, alpha);
  }
}
