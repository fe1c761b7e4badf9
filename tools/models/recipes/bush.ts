import type { Document } from '@gltf-transform/core';
import { Vector3 } from 'three';
import { createDice, type Dice } from '../../../src/view/dice';
import { blend, Cards, dash, type Knot, type Region } from '../shop/cards';
import { ring, row } from '../shop/solids';

const SPRAY: Region = [0, 0, 0.7, 0.7];
const GRASS: Region = [0, 0.72, 0.7, 0.28];
const THICKET: Region = [0.74, 0.02, 0.24, 0.96];
/** The mounds that make up one bush of two tiles by two: x, z, radius and height. */
const MOUNDS = [
  [-0.48, -0.46, 0.6, 0.78],
  [0.5, -0.48, 0.56, 0.68],
  [-0.5, 0.5, 0.56, 0.66],
  [0.47, 0.48, 0.6, 0.82],
  [0, 0, 0.55, 0.9],
] as const;
const SPRAYS_A_MOUND = 26;
const UP = new Vector3(0, 1, 0);

function leaf(x: number, y: number, degrees: number, length: number, colour: string): string {
  const shape = `<path d="M0 0Q.42 -.45 0 -1Q-.42 -.45 0 0" fill="${colour}"/><path d="M0 0Q.42 -.45 0 -1" fill="#000" opacity=".16"/>`;
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${length})">${shape}</g>`;
}

function draw(dice: Dice): string[] {
  const spray = row(90, 1, 0, (depth) => {
    const [angle, out] = [dice(0, 2 * Math.PI), 112 * Math.sqrt(dice(0.02, 1))];
    return leaf(
      179 + Math.sin(angle) * out,
      179 - Math.cos(angle) * out,
      angle * 57.3 + dice(-40, 40),
      dice(48, 66),
      blend('#93b84e', '#2b5529', depth + dice(-0.15, 0.2)),
    );
  });
  const grass = row(46, 0, 1, () => {
    const lean = dice(-1, 1);
    return dash(179 + lean * 90, 512, lean * 0.6, dice(70, 135), 6, blend('#5d7d33', '#c2c06a', dice(0, 1)));
  });
  const thicket = row(240, 20, 512, (y) =>
    leaf(dice(395, 500), y, dice(0, 360), 22, blend('#1c381e', '#44702f', dice(0, 1))),
  );
  return [...spray, ...grass, '<rect x="368" width="144" height="512" fill="#1f3c20"/>', ...thicket];
}

/** Sprays of leaves over solid mounds, so that nothing shows through, with tufts of grass at the foot. */
export function bush(size: number): Promise<Document> {
  const dice = createDice('bush');
  const cards = new Cards();
  for (const [x, z, radius, height] of MOUNDS) {
    const surface = (out: Vector3, reach: number): Vector3 =>
      new Vector3(x + out.x * radius * reach, out.y * height * reach, z + out.z * radius * reach);
    const towards = (tilt: number, angle: number): Vector3 => new Vector3().setFromSphericalCoords(1, tilt, angle);
    const core = (out: Vector3): Knot => ({ at: surface(out, 0.84), normal: out, light: 0.4 + 0.6 * out.y });
    cards.add(
      THICKET,
      row(7, 2 * Math.PI, 0, (angle) => [Math.PI / 2, 0.8, 0.05].map((tilt) => core(towards(tilt, angle)))),
    );

    for (let index = 0; index < SPRAYS_A_MOUND; index++) {
      const out = towards(Math.acos(1 - (0.78 * index) / SPRAYS_A_MOUND), index * 2.4);
      const facing = out.clone().add(new Vector3(dice(-0.4, 0.4), dice(0, 0.4), dice(-0.4, 0.4)));
      const across = new Vector3(dice(-1, 1), dice(-1, 1), dice(-1, 1)).cross(facing).setLength(dice(0.22, 0.3));
      const along = facing.clone().cross(across).setLength(across.length());
      const [middle, tone] = [surface(out, dice(0.9, 1.02)), dice(0.8, 1.1)];
      const knot = (v: number, u: number): Knot => {
        const at = middle.clone().addScaledVector(along, v).addScaledVector(across, u);
        return {
          at: at.setY(Math.max(0, at.y)),
          normal: out.clone().addScaledVector(UP, 0.3),
          light: tone * (0.4 + 0.7 * at.y),
        };
      };
      cards.add(
        SPRAY,
        [-1, 1].map((v) => [-1, 1].map((u) => knot(v, u))),
      );
    }
  }
  ring(10, (sin, cos) =>
    cards.add(
      GRASS,
      [0, 1].map((up) =>
        [-0.3, 0.3].map(
          (u): Knot => ({
            at: new Vector3(sin * (1 + up * 0.1) + cos * u, up * 0.36, cos * (1 + up * 0.1) - sin * u),
            normal: UP,
            light: 0.5 + 0.5 * up,
          }),
        ),
      ),
    ),
  );
  return cards.finish(draw(dice), '#456f32', size);
}
