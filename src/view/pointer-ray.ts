import { Ray, Vector3 } from 'three';
import type { Backstage } from './mode-layer';

/** The ray from the camera, as last drawn, through a point of the window. */
export function rayThrough({ canvas, rig: { camera } }: Backstage, clientX: number, clientY: number): Ray {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const pointer = new Vector3((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height, 0.5);
  return new Ray(new Vector3().setFromMatrixPosition(camera.matrixWorld)).lookAt(pointer.unproject(camera));
}
