import { type Camera, Frustum, Matrix4, type Plane, type Sphere, Vector3 } from 'three';

/** Tiles that the camera may move, and radians that an edge of its picture may turn, before it looks again. */
const LEEWAY = { move: 0.75, turn: 0.03 };
/** A frustum's first four planes are its sides. */
const SIDES = 4;
const frustum = new Frustum();
const matrix = new Matrix4();

/** What a camera sees, with enough to spare that the answer holds while it moves a little. */
export class Lookout {
  readonly position = new Vector3();
  private readonly frustum = new Frustum();
  /** Goes up by one each time that the camera uses up the leeway, so that earlier answers no longer hold. */
  look = 0;

  follow(camera: Camera): void {
    frustum.setFromProjectionMatrix(matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    let moved = this.look === 0 || this.position.distanceTo(camera.position) > LEEWAY.move;
    for (let side = 0; side < SIDES; side++)
      moved ||= sideOf(frustum, side).normal.distanceTo(sideOf(this.frustum, side).normal) > LEEWAY.turn;
    if (!moved) return;
    this.look++;
    this.frustum.copy(frustum);
    this.position.copy(camera.position);
  }

  /** Whether a ball may show anywhere on its way to `end`. */
  sees({ center, radius }: Sphere, end: Vector3): boolean {
    const reach = radius + LEEWAY.move + LEEWAY.turn * (center.distanceTo(this.position) + center.distanceTo(end));
    for (let side = 0; side < SIDES; side++) {
      const plane = sideOf(this.frustum, side);
      if (plane.distanceToPoint(center) < -reach && plane.distanceToPoint(end) < -reach) return false;
    }
    return true;
  }
}

const sideOf = ({ planes }: Frustum, side: number): Plane => planes[side] as Plane;
