import type { Accessor, Document, Node, Primitive } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { Matrix4, Quaternion, Vector3 } from 'three';

/** A primitive as one node shows it: once, or once for each GPU instance. */
export interface Placement {
  primitive: Primitive;
  copies: number;
  /** Takes a vertex of a copy to the model's own space. */
  matrix: (copy: number, vertex: number) => Matrix4;
}

type Worlds = Map<Node, Matrix4>;

/** Everything that the default scene shows. */
export function listPlacements(model: Document): Placement[] {
  const worlds = worldMatrices(model);
  return [...worlds].flatMap(([node, world]) => {
    const instances = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
    const copies = instances?.listAttributes()[0]?.getCount() ?? 1;
    const rigid = (copy: number): Matrix4 => (instances ? instanceMatrix(instances, copy).premultiply(world) : world);
    return (node.getMesh()?.listPrimitives() ?? []).map((primitive) => ({
      primitive,
      copies,
      matrix: skinning(node, primitive, worlds) ?? rigid,
    }));
  });
}

function worldMatrices(model: Document): Worlds {
  const root = model.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const local = (node: Node): Matrix4 => new Matrix4().fromArray(node.getMatrix());
  const worlds: Worlds = new Map(tops.map((node) => [node, local(node)]));
  // Iterating a Map reaches the entries added on the way.
  for (const [node, world] of worlds) {
    for (const child of node.listChildren()) worlds.set(child, local(child).premultiply(world));
  }
  return worlds;
}

function instanceMatrix(instances: InstancedMesh, copy: number): Matrix4 {
  const read = (name: string, usual: number[]): number[] => instances.getAttribute(name)?.getElement(copy, []) ?? usual;
  return new Matrix4().compose(
    new Vector3().fromArray(read('TRANSLATION', [0, 0, 0])),
    new Quaternion().fromArray(read('ROTATION', [0, 0, 0, 1])),
    new Vector3().fromArray(read('SCALE', [1, 1, 1])),
  );
}

/** A skinned mesh stands where its joints rest, whatever its own node says. */
function skinning(node: Node, primitive: Primitive, worlds: Worlds): Placement['matrix'] | undefined {
  const skin = node.getSkin();
  const [joints, weights] = [primitive.getAttribute('JOINTS_0'), primitive.getAttribute('WEIGHTS_0')];
  if (!skin || !joints || !weights) return undefined;
  const poses = skin.listJoints().map((joint, i) => {
    const unbind = skin.getInverseBindMatrices()?.getElement(i, [] as number[]);
    return (unbind ? new Matrix4().fromArray(unbind) : new Matrix4()).premultiply(worlds.get(joint) ?? new Matrix4());
  });
  return (_copy, vertex) => {
    const read = (accessor: Accessor): number[] => accessor.getElement(vertex, []);
    const [bones, shares] = [read(joints), read(weights)];
    const blend = (cell: number): number =>
      bones.reduce((sum, bone, i) => sum + (shares[i] ?? 0) * (poses[bone]?.elements[cell] ?? 0), 0);
    return new Matrix4().fromArray(Array.from({ length: 16 }, (_, cell) => blend(cell)));
  };
}
