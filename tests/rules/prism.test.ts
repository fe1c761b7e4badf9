import fc from 'fast-check';
import { ExtrudeGeometry, Shape, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { prismOf } from '../../src/view/models/prism';

test('a prism has the triangles of three’s own extrusion, whichever way its outline runs', () => {
  const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 12 });
  const same = (star, way, depth) => {
    const outline = star.map((radius, i) =>
      new Vector2(radius, 0).rotateAround(new Vector2(), (way * i * 2 * Math.PI) / star.length),
    );
    const theirs = new ExtrudeGeometry(new Shape(outline), { depth, bevelEnabled: false });
    const ours = prismOf(outline, depth);
    for (const name of ['position', 'normal'])
      expect(ours.getAttribute(name).array).toEqual(theirs.getAttribute(name).array);
  };
  fc.assert(fc.property(radii, fc.constantFrom(1, -1), fc.integer({ min: 1, max: 5 }), same), { seed: 1 });
});
