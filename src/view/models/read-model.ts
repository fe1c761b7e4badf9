import { Mesh, MeshStandardMaterial } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Muzzle } from '../../content/slots';
import type { DetailedModel, Piece } from './detailed';

export async function readModel(glb: ArrayBuffer, muzzle?: Muzzle): Promise<DetailedModel> {
  const { scene } = await new GLTFLoader().parseAsync(glb, '');
  const pieces: Piece[] = [];
  scene.updateMatrixWorld();
  scene.traverse((node) => {
    if (node instanceof Mesh && node.material instanceof MeshStandardMaterial) pieces.push(node);
  });
  return { pieces, materials: [...new Set(pieces.map(({ material }) => material))], muzzle };
}
