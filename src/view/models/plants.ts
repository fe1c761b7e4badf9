import { BufferAttribute, BufferGeometry, Color, ConeGeometry, IcosahedronGeometry, Vector3 } from 'three';
import { createDice, grain } from '../dice';
import { WOOD } from './finishes';
import { around, Kit } from './kit';

const shade = (from: string, to: string, share: number): string =>
  new Color(from).lerp(new Color(to), share).getStyle();

/** A two-sided sliver, lit as if it faced `normal`, so that a mass of them shades as one soft body. */
export function leaf(corners: readonly [Vector3, Vector3, Vector3], normal: Vector3): BufferGeometry {
  const geometry = new BufferGeometry().setFromPoints([...corners, ...corners.toReversed()]);
  const normals = Array.from({ length: 6 }, () => normal.toArray()).flat();
  return geometry.setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3));
}

/** Moves each vertex by its own fixed amount, and facets the result. */
export function roughen(source: BufferGeometry, amount: number): BufferGeometry {
  const geometry = source.index ? source.toNonIndexed() : source;
  const positions = geometry.getAttribute('position');
  const point = new Vector3();
  for (let i = 0; i < positions.count; i++) {
    const [x, y, z] = point.fromBufferAttribute(positions, i).clone().multiplyScalar(50).round();
    point.multiplyScalar(1 + (grain(x ?? 0, y ?? 0, z) - 0.5) * amount);
    positions.setXYZ(i, point.x, point.y, point.z);
  }
  geometry.computeVertexNormals();
  return geometry;
}

export function bush(): BufferGeometry {
  const kit = new Kit(0.7);
  const dice = createDice('bush');
  kit.add(new IcosahedronGeometry(0.52, 1), { colour: '#2f5227' }, [0, 0.32, 0], { scale: [1, 0.85, 1] });
  for (let i = 0; i < 110; i++) {
    const out = new Vector3().setFromSphericalCoords(1, Math.acos(1 - (1.35 * i) / 110), i * 2.4);
    const root = out
      .clone()
      .multiplyScalar(dice(0.46, 0.56))
      .multiply(new Vector3(1, 0.85, 1));
    const wild = new Vector3(dice(-1, 1), dice(-1, 1), dice(-1, 1));
    const side = out.clone().cross(wild).setLength(0.085);
    const tip = side.clone().cross(out).setLength(0.2).addScaledVector(out, 0.1).add(root);
    const colour = shade('#2e5a29', '#6d8f3c', dice(0, 0.55) + out.y * 0.4);
    kit.add(
      leaf([root.clone().add(side), root.clone().sub(side), tip], out.addScaledVector(wild, 0.18).normalize()),
      { colour },
      [0, 0.32, 0],
    );
  }
  return kit.build();
}

export function tuft(): BufferGeometry {
  const kit = new Kit(0.16);
  const dice = createDice('tuft');
  around(6, (x, z) => {
    const root = new Vector3(x * 0.05, 0, z * 0.05);
    const side = new Vector3(z * 0.022, 0, -x * 0.022);
    const tip = new Vector3(x * dice(0.08, 0.2), dice(0.14, 0.28), z * dice(0.08, 0.2));
    kit.add(
      leaf([root.clone().add(side), root.clone().sub(side), tip], new Vector3(0, 1, 0)),
      { colour: '#d5d5c0' },
      [0, 0, 0],
    );
  });
  return kit.build();
}

export function pine(): BufferGeometry {
  const kit = new Kit(1.6);
  const dice = createDice('pine');
  const tiers = 7;
  kit.add(new ConeGeometry(0.17, 3.4, 5, 1, true), WOOD, [0, 1.6, 0]);
  for (let tier = 0; tier < tiers; tier++) {
    const radius = 1.2 - tier * 0.145;
    const skirt = new ConeGeometry(radius, 1 - tier * 0.04, 14, 1, true).toNonIndexed();
    const positions = skirt.getAttribute('position');
    const point = new Vector3();
    // Every other point of the hem is drawn in and up, which leaves drooping boughs.
    for (let i = 0; i < positions.count; i++) {
      point.fromBufferAttribute(positions, i);
      const notch = Math.round((Math.atan2(point.x, point.z) / Math.PI) * 7) % 2 !== 0;
      if (point.y < 0 && notch) positions.setXYZ(i, point.x * 0.58, point.y + 0.14, point.z * 0.58);
    }
    kit.add(
      roughen(skirt, 0.3),
      { colour: shade('#27492c', '#5a7f3a', tier / tiers) },
      [dice(-0.05, 0.05), 1.3 + tier * 0.47, 0],
      {
        turn: [dice(-0.07, 0.07), dice(0, 6), 0],
      },
    );
  }
  return kit.build();
}
