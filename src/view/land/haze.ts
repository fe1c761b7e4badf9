import { Color, type ColorRepresentation, Fog, type RGB, SRGBColorSpace } from 'three';

/** Tiles beyond the focus at which the haze begins, and at which it hides all. */
const DEPTH = { near: 10, far: 105 };

/** The fog that closes the view. It only ever shows on the screen, whose colours are sRGB. */
export class Haze extends Fog {
  private readonly onScreen = new Color();

  constructor() {
    super('#ffffff');
    // three would convert the colour again for each material in each frame.
    this.color.getRGB = (target): RGB => (target as Color).copy(this.onScreen);
  }

  dress(colour: ColorRepresentation): void {
    new Color(colour).getRGB(this.onScreen, SRGBColorSpace);
  }

  /** `distance` is from the camera to its focus. */
  keepBack(distance: number): void {
    this.near = distance + DEPTH.near;
    this.far = distance + DEPTH.far;
  }
}
