import { DirectionalLight, Scene } from 'three';

/** An empty scene with one key light, for a camera that looks along -z. */
export function createStudio(): Scene {
  const light = new DirectionalLight('#fff0d8', 3.4);
  light.position.set(-1, 1.6, 1.8);
  return new Scene().add(light);
}
