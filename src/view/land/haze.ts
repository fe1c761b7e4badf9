import { Fog } from 'three';

/** Tiles beyond the focus at which the haze begins, and at which it hides all. */
const DEPTH = { near: 10, far: 105 };

/** The fog that closes the view. */
export class Haze extends Fog {
  constructor() {
    super('#ffffff');
  }

  /** `distance` is from the camera to its focus. In whole tiles, most frames have nothing new to send. */
  keepBack(distance: number): void {
    this.near = Math.round(distance) + DEPTH.near;
    this.far = Math.round(distance) + DEPTH.far;
  }
}
