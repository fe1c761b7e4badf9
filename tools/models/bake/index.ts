import type { Document } from '@gltf-transform/core';
import { assemble } from '../gltf';
import type { Part, Plan } from '../shop/plan';
import { facetsOf, triangleOf } from './facets';
import { Shade } from './shade';
import { paintMaps } from './textures';
import { unwrap } from './unwrap';

/** Turns a plan into a textured model: facets, less the buried ones, unwrapped on one sheet, shaded and painted. */
export async function bake({ parts, ageing, shades }: Plan, size: number): Promise<Document> {
  const all = parts.flatMap(facetsOf);
  const grounded = ageing.mud !== undefined;
  const among = (givers: readonly Part[]): Shade =>
    new Shade(
      all
        .filter(({ part }) => givers.includes(part))
        .flatMap((facet) => facet.part.copies.map(({ matrix }) => triangleOf(facet, matrix))),
      grounded,
    );
  const whole = among(parts);
  const own = (part: Part): Shade =>
    new Shade(
      all.filter((facet) => facet.part === part).map((facet) => triangleOf(facet)),
      false,
    );
  const apart = new Map<Part, Shade>();
  for (const part of new Set(all.map((facet) => facet.part))) {
    if (part.revolves) apart.set(part, own(part));
    else if (shades) apart.set(part, among(parts.filter((giver) => shades(giver, part))));
  }
  const shadeOf = (part: Part): Shade => apart.get(part) ?? whole;

  const facets = all.filter((facet) => !shadeOf(facet.part).buries(facet));
  unwrap(facets, size, grounded);
  const maps = await paintMaps(facets, size, ageing, shadeOf);
  const meshes = parts.map((part) => ({
    ...part,
    vertices: facets
      .filter((facet) => facet.part === part)
      .flatMap(({ corners }) =>
        corners.map(({ at, normal, uv }) => ({ at, normal, uv: uv.clone().divideScalar(size) })),
      ),
  }));
  return assemble(
    meshes.filter(({ vertices }) => vertices.length > 0),
    maps,
  );
}
