import { Color, type ColorRepresentation, type RGB, SRGBColorSpace } from 'three';

/** A colour that only ever shows on the screen. three would convert it to sRGB again at each use, in each frame. */
export class ScreenColour extends Color {
  private readonly onScreen = new Color();

  show(colour: ColorRepresentation): this {
    this.set(colour);
    super.getRGB(this.onScreen, SRGBColorSpace);
    return this;
  }

  override getRGB(target: RGB): RGB {
    target.r = this.onScreen.r;
    target.g = this.onScreen.g;
    target.b = this.onScreen.b;
    return target;
  }
}
