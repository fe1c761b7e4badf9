import { type BufferGeometry, Color, Euler, type Scene } from 'three';
import { SWATCH_COLUMNS, SWATCHES } from '../../content/construction';
import { Batch } from '../batch';
import { grain } from '../dice';
import { BRICK_TONES } from '../field/brickwork';
import { houseMaterial } from '../look/house';
import { type Finish, Kit } from '../models/kit';
import { bush } from '../models/plants';
import { COURSE_HEIGHT, COURSES, drum, gate, steel } from '../models/tiles';
import { cellCentre, frame } from '../portraits';
import { createStudio } from '../studio';
import type { Wardrobe } from '../wardrobe';

const POSE = new Euler(0.62, 0.7, 0);
const EARTH: Finish = { colour: '#5b4630' };

function wall(): BufferGeometry {
  const kit = new Kit(0.3);
  const tone = new Color();
  kit.block([0.94, COURSES * COURSE_HEIGHT - 0.04, 0.94], { colour: '#c9bba2' }, [0, (COURSES * COURSE_HEIGHT) / 2, 0]);
  for (let course = 0; course < COURSES; course++) {
    for (let index = 0; index < 8; index++) {
      const [along, aside] = [(index % 2) * 0.5 - 0.25, Math.floor(index / 2) * 0.25 - 0.375];
      const [x, z] = course % 2 ? [along, aside] : [aside, along];
      const colour = `#${tone.lerpColors(...BRICK_TONES, grain(course, index)).getHexString()}`;
      const turn = [0, course % 2 ? 0 : Math.PI / 2, 0] as const;
      kit.block([0.47, COURSE_HEIGHT - 0.03, 0.22], { colour }, [x, (course + 0.5) * COURSE_HEIGHT, z], { turn });
    }
  }
  return kit.build();
}

/** A tile cut out of the ground, with short lines on it: each is its middle, length and angle. */
function slab(top: Finish, ink: Finish, lines: readonly (readonly [number, number, number, number])[]): BufferGeometry {
  const kit = new Kit();
  kit.block([0.97, 0.14, 0.97], EARTH, [0, 0.07, 0]);
  kit.block([1, 0.16, 1], top, [0, 0.2, 0], { bevel: 0.03 });
  for (const [x, z, length, angle] of lines)
    kit.block([length, 0.012, 0.035], ink, [x, 0.285, z], { turn: [0, angle, 0] });
  return kit.build();
}

function ripples(): [number, number, number, number][] {
  return [
    [-0.05, -0.25],
    [0.12, 0.05],
    [-0.1, 0.28],
  ].flatMap(([x = 0, z = 0]) =>
    [-1, 0, 1].map((step): [number, number, number, number] => [x + step * 0.16, z, 0.19, step ? 0.55 : -0.55]),
  );
}

const MODELS: Record<(typeof SWATCHES)[number], () => BufferGeometry> = {
  brick: wall,
  steel,
  water: () => slab({ colour: '#145f9c', rough: 0.3 }, { colour: '#cfeaff' }, ripples()),
  foliage: bush,
  ice: () =>
    slab({ colour: '#86c3de', rough: 0.25 }, { colour: '#ffffff' }, [
      [-0.2, -0.1, 0.5, -0.5],
      [0.2, -0.06, 0.42, 0.4],
      [0.05, 0.2, 0.38, 1.9],
      [-0.25, 0.05, 0.3, 1.1],
    ]),
  drum,
  ground: () =>
    slab({ colour: '#8c7a48' }, { colour: '#5f7032' }, [
      [-0.25, -0.2, 0.14, 0.3],
      [0.22, -0.1, 0.1, 1.2],
      [-0.05, 0.25, 0.16, 2],
    ]),
  gate,
};

/** A studio with a tile of each terrain, and a gate, in its cell. */
export function seatSwatches({ weather }: Wardrobe): Scene {
  const studio = createStudio();
  const material = houseMaterial(weather, { snow: 0 });
  for (const [index, name] of SWATCHES.entries()) {
    const batch = new Batch(frame(MODELS[name](), POSE), material, 1, false);
    batch.put(Batch.at(...cellCentre(index, SWATCH_COLUMNS)));
    studio.add(batch);
  }
  return studio;
}
