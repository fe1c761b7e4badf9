import { Matrix4 } from 'three';
import { BARE, IRON, RUBBER, SOOT } from './finishes';
import { ALONG_X, ALONG_Z, around, type Finish, type Kit, placement, type Triple } from './kit';

/** Tiles from one track link to the next. */
const PITCH = 0.11;
const SPOKES = 6;
const LINK: Finish = { colour: '#5b534b', metal: 0.6, rough: 0.6 };

/** A wheel whose bolts turn by one place for each step of the tracks. */
export function wheel(kit: Kit, at: Triple, radius: number, width: number, hub: Finish, treads: number = 0): void {
  const [x, y, z] = at;
  const spin = (count: number): Matrix4 =>
    placement(at, { turn: [(-2 * Math.PI) / count, 0, 0] }).multiply(placement(at).invert());
  kit.rod(radius, width, RUBBER, at, { turn: ALONG_X, sides: 12 });
  kit.rod(radius * 0.72, width + 0.02, hub, at, { turn: ALONG_X });
  kit.rod(radius * 0.22, width + 0.06, BARE, at, { turn: ALONG_X, sides: 5 });
  around(SPOKES, (dy, dz) => {
    const bolt: Triple = [x, y + dy * radius * 0.48, z + dz * radius * 0.48];
    kit.block([width + 0.03, radius * 0.18, radius * 0.18], SOOT, bolt, { rolls: spin(SPOKES) });
  });
  around(treads, (dy, dz, angle) => {
    kit.block([width + 0.01, radius * 0.3, 0.04], RUBBER, [x, y + dy * radius, z + dz * radius], {
      turn: [-angle, 0, 0],
      rolls: spin(treads),
    });
  });
}

export interface Track {
  x: number;
  z?: number;
  length: number;
  width: number;
  radius: number;
  wheels: number;
  hub: Finish;
}

/** A loop of links round a row of wheels. Each link slides into the next one's place, so the loop runs for ever. */
export function track(kit: Kit, { x, z = 0, length, width, radius, wheels, hub }: Track): void {
  const straight = length - 2 * radius;
  const half = straight + Math.PI * radius;
  const links = Math.round((2 * half) / PITCH);
  const centre = radius + 0.02;
  const linkAt = (index: number): { at: Triple; turn: Triple } => {
    const gone = ((index % links) / links) * 2 * half;
    const lap = gone < half ? 0 : 1;
    const run = gone - lap * half;
    const angle = Math.max(0, run - straight) / radius + lap * Math.PI;
    const axle = (straight / 2 - Math.min(run, straight)) * (lap ? -1 : 1);
    return { at: [x, centre + Math.cos(angle) * radius, z + axle - Math.sin(angle) * radius], turn: [-angle, 0, 0] };
  };
  for (let i = 0; i < links; i++) {
    const [here, next] = [linkAt(i), linkAt(i + 1)];
    const rolls = placement(next.at, next).multiply(new Matrix4().copy(placement(here.at, here)).invert());
    kit.block([width, 0.04, PITCH * 0.78], LINK, here.at, { turn: here.turn, rolls });
  }
  kit.block([width * 0.6, radius * 1.9, straight], SOOT, [x, centre, z]);
  for (let i = 0; i < wheels; i++) {
    wheel(kit, [x, centre, z + straight * (i / (wheels - 1) - 0.5)], radius - 0.02, width * 0.86, hub);
  }
}

export interface Barrel {
  x?: number;
  y: number;
  /** Where it leaves the mantlet, and where it ends. */
  from: number;
  to: number;
  radius: number;
  sleeve: Finish;
  band: Finish;
}

export function barrel(kit: Kit, { x = 0, y, from, to, radius, sleeve, band }: Barrel): void {
  const length = from - to;
  const slides = { turn: ALONG_Z, recoil: 0.2 };
  kit.rod(radius * 1.55, length * 0.34, sleeve, [x, y, from - length * 0.15], { turn: ALONG_Z, tip: radius * 1.3 });
  kit.rod(radius, length, { ...IRON, colour: '#6a6e75' }, [x, y, from - length / 2], slides);
  kit.rod(radius * 1.2, 0.05, band, [x, y, to + length * 0.34], slides);
  kit.rod(radius * 1.25, 0.13, IRON, [x, y, to + 0.065], { ...slides, tip: radius * 1.5 });
  kit.rod(radius * 0.95, 0.02, SOOT, [x, y, to], slides);
}

export function grille(kit: Kit, [x, y, z]: Triple, width: number, slats: number): void {
  kit.block([width, 0.02, slats * 0.05], SOOT, [x, y, z]);
  for (let i = 0; i < slats; i++)
    kit.block([width, 0.03, 0.022], IRON, [x, y + 0.01, z + (i - (slats - 1) / 2) * 0.05]);
}

export function stack(kit: Kit, [x, y, z]: Triple, radius: number, height: number, finish: Finish): void {
  kit.rod(radius, height, finish, [x, y + height / 2, z]);
  kit.rod(radius * 1.25, 0.05, IRON, [x, y + height, z]);
  kit.rod(radius * 0.9, 0.056, SOOT, [x, y + height, z]);
}
