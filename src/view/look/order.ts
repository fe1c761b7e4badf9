import type { Material, RenderItem, WebGLRenderer } from 'three';

/** three's types leave a material's id out. */
const idOf = ({ material }: RenderItem): number => (material as Material & { id: number }).id;

/** Sorts solid things by layer and then by shader, as a change of shader costs more than a draw. three's own order is by material. */
export function byProgram({ properties }: WebGLRenderer): (a: RenderItem, b: RenderItem) => number {
  const programOf = ({ material }: RenderItem): number =>
    (properties.get(material) as { currentProgram?: { id: number } }).currentProgram?.id ?? 0;
  return (a, b) =>
    a.groupOrder - b.groupOrder ||
    a.renderOrder - b.renderOrder ||
    programOf(a) - programOf(b) ||
    idOf(a) - idOf(b) ||
    a.id - b.id;
}
