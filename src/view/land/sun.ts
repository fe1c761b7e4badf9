import { DirectionalLight, Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import { SUNWARD } from './sky';

const TO_WORLD = new Matrix4().lookAt(SUNWARD, new Vector3(), new Vector3(0, 1, 0));
const TO_LIGHT = TO_WORLD.clone().invert();
const DISTANCE = 80;
/** The shadow's reach changes in steps of this many tiles, so that easing the camera doesn't resize the texels. */
const REACH_STEP = 8;
/** Tiles of reach for each tile of the camera's distance and degree of its field of view. */
const REACH_PER_SEEN = 0.4 / 60;

export class Sun extends DirectionalLight {
  constructor() {
    super('#ffffff', 4.7);
    this.castShadow = true;

    this.shadow.camera.far = 2 * DISTANCE;
    this.shadow.bias = -0.0002;
  }

  setShadowSize(texels: number): void {
    this.shadow.mapSize.setScalar(texels);
    this.shadow.radius = 1 + texels / 4096;
    this.release();
  }

  /** Frees the shadow map. The next frame makes another. */
  release(): void {
    this.shadow.map?.dispose();
    this.shadow.map = null;
  }

  /** Fits the shadow map round what the camera sees, snapped to whole texels so that edges don't shimmer. */
  fit(camera: PerspectiveCamera, focus: Vector3): void {
    const seen = camera.position.distanceTo(focus) * camera.fov;
    const reach = REACH_STEP * Math.ceil((22 + REACH_PER_SEEN * seen) / REACH_STEP);
    const texel = (2 * reach) / this.shadow.mapSize.x;
    const centre = camera.getWorldDirection(this.target.position).setY(0).multiplyScalar(12).add(focus);
    centre.applyMatrix4(TO_LIGHT).divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(TO_WORLD);
    this.position.copy(centre).addScaledVector(SUNWARD, DISTANCE);
    this.target.updateMatrixWorld();
    this.shadow.normalBias = 1.1 * texel;

    const frame = this.shadow.camera;
    frame.right = frame.top = reach;
    frame.left = frame.bottom = -reach;
    frame.updateProjectionMatrix();
  }
}
