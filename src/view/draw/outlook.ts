import {
  type Camera,
  Color,
  DirectionalLight,
  type Fog,
  Matrix3,
  Matrix4,
  OrthographicCamera,
  PointLight,
  type Scene,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from 'three';
import type { Value } from './reading';

/** How to read uniforms, by their names in three's shaders. */
export type Readers = Record<string, () => Value | Texture | null | undefined>;

export const ORIGIN = new Matrix4();
const [colour, vector, aside, matrix, normals] = [
  new Color(),
  new Vector3(),
  new Vector3(),
  new Matrix4(),
  new Matrix3(),
];

/** A scene has at most one light of each kind, and keeps it. */
export function lightOf<Light>(scene: Scene, kind: new () => Light): Light | undefined {
  let found: Light | undefined;
  scene.traverse((node) => {
    if (node instanceof kind) found = node;
  });
  return found;
}

/** What is the same for all that a camera sees of a scene. */
export function outlookOf(renderer: WebGLRenderer, scene: Scene, camera: Camera): Readers {
  const sun = lightOf(scene, DirectionalLight);
  const lamp = lightOf(scene, PointLight);
  const fog = scene.fog as Fog;
  return {
    projectionMatrix: () => camera.projectionMatrix,
    viewMatrix: () => camera.matrixWorldInverse,
    cameraPosition: () => vector.setFromMatrixPosition(camera.matrixWorld),
    isOrthographic: () => camera instanceof OrthographicCamera,
    toneMappingExposure: () => renderer.toneMappingExposure,
    ambientLightColor: () => 0,
    envMap: () => scene.environment,
    envMapIntensity: () => scene.environmentIntensity,
    envMapRotation: () => normals.identity(),
    fogColor: () => fog.color,
    fogNear: () => fog.near,
    fogFar: () => fog.far,
    ...(sun && sunlight(sun, camera)),
    ...(lamp && lamplight(lamp, camera)),
  };
}

/** Where a mesh stands. */
export function placeOf(world: Matrix4, camera: Camera): Readers {
  const seen = (): Matrix4 => matrix.multiplyMatrices(camera.matrixWorldInverse, world);
  return { modelMatrix: () => world, modelViewMatrix: seen, normalMatrix: () => normals.getNormalMatrix(seen()) };
}

function sunlight(sun: DirectionalLight, camera: Camera): Readers {
  const { shadow } = sun;
  return {
    'directionalLights[0].direction': () =>
      vector
        .setFromMatrixPosition(sun.matrixWorld)
        .sub(aside.setFromMatrixPosition(sun.target.matrixWorld))
        .transformDirection(camera.matrixWorldInverse),
    'directionalLights[0].color': () => colour.copy(sun.color).multiplyScalar(sun.intensity),
    'directionalLightShadows[0].shadowIntensity': () => shadow.intensity,
    'directionalLightShadows[0].shadowBias': () => shadow.bias,
    'directionalLightShadows[0].shadowNormalBias': () => shadow.normalBias,
    'directionalLightShadows[0].shadowRadius': () => shadow.radius,
    'directionalLightShadows[0].shadowMapSize': () => shadow.mapSize,
    directionalShadowMatrix: () => shadow.matrix,
    directionalShadowMap: () => shadow.map?.texture,
  };
}

function lamplight(lamp: PointLight, camera: Camera): Readers {
  return {
    // While it is out, no shader needs to hear where it is.
    'pointLights[0].position': () =>
      lamp.intensity > 0
        ? vector.setFromMatrixPosition(lamp.matrixWorld).applyMatrix4(camera.matrixWorldInverse)
        : vector.setScalar(0),
    'pointLights[0].color': () => colour.copy(lamp.color).multiplyScalar(lamp.intensity),
    'pointLights[0].distance': () => lamp.distance,
    'pointLights[0].decay': () => lamp.decay,
  };
}
