import { Atlas, Initialize } from 'watlas';
import type { Facet } from './facets';
import { weld } from './weld';

await Initialize();

/** watlas leaves out triangles that it thinks too small. */
const MAGNIFY = 100;
const PADDING = 2;

/** How finely a facet is painted. Undersides are seldom seen, but stay, or shadows would have holes. */
function detailOf({ part, normal }: Facet, grounded: boolean): number {
  return grounded && !part.revolves && normal.y < -0.8 ? 0.25 : 1;
}

/** Gives every corner its own place on one square sheet, as large as fits. */
export function unwrap(facets: readonly Facet[], size: number, grounded: boolean): void {
  const atlas = new Atlas();
  const groups = [...new Set(facets.map(({ part }) => part))]
    .flatMap((part) =>
      [1, 0.25].map((detail) => ({
        detail,
        members: facets.filter((facet) => facet.part === part && detailOf(facet, grounded) === detail),
      })),
    )
    .filter(({ members }) => members.length > 0);

  for (const { detail, members } of groups) {
    const { unique, indices } = weld(
      members.flatMap(({ corners }) => corners),
      ({ at }) => at.toArray().join(),
    );
    atlas.addMesh({
      vertexPositionData: Float32Array.from(
        unique.flatMap(({ at }) => at.toArray()),
        (value) => value * MAGNIFY * detail,
      ),
      vertexCount: unique.length,
      vertexPositionStride: 12,
      indexData: indices,
      indexCount: indices.length,
    });
  }
  atlas.computeCharts({ maxCost: 4 });
  // The resolution is only a hint, so the scale falls until one sheet holds all.
  atlas.packCharts({ resolution: size, padding: PADDING, bilinear: true });
  for (let texelsPerUnit = atlas.texelsPerUnit * 1.1; ; texelsPerUnit *= 0.96) {
    atlas.packCharts({ resolution: size, texelsPerUnit, padding: PADDING, bilinear: true });
    if (atlas.atlasCount === 1 && Math.max(atlas.width, atlas.height) <= size) break;
  }

  for (const [index, { members }] of groups.entries()) {
    const mesh = atlas.getMesh(index);
    const indices = new Uint32Array(mesh.indexCount);
    mesh.getIndexArray(indices);
    for (const [place, { uv }] of members.flatMap(({ corners }) => corners).entries())
      uv.fromArray(mesh.getVertex(indices[place] ?? 0).uv);
  }
  atlas.delete();
}
