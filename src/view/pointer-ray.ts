import { type Ray, Raycaster, Vector2 } from 'three';
import type { Backstage } from './mode-layer';

/** The ray from the camera, as last drawn, through a point of the window. */
export function rayThrough({ canvas, rig }: Backstage, clientX: number, clientY: number): Ray {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const pointer = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  const caster = new Raycaster();
  caster.setFromCamera(pointer, rig.camera);
  return caster.ray;
}
