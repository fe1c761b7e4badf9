import { Group } from 'three';
import { Sprites } from '../../effects/sprites';
import { Strokes } from '../../effects/strokes';
import { Layer } from '../../look/layers';
import type { Weather } from '../../look/weather';
import { Marks } from './marks';

/**
 * Where Siege paints afresh in every frame. It has its own canvases, sized for a full field, so that a crowd never
 * takes the room of the tanks' shells and explosions.
 */
export class Easel extends Group {
  readonly ground: Sprites;
  readonly air: Sprites;
  /** Walls and towers hide these, and nothing hides `signs`. */
  readonly marks: Marks;
  readonly signs: Marks;
  readonly strokes = new Strokes(2400);

  constructor(weather: Weather) {
    super();
    this.ground = new Sprites(weather, 1400, Layer.mark);
    this.air = new Sprites(weather, 4000, Layer.air);
    this.marks = new Marks(weather, 1400, Layer.figure);
    this.signs = new Marks(weather, 600, Layer.tracer);
    this.add(this.ground, this.air, this.marks, this.signs, this.strokes);
  }

  wipe(): void {
    for (const canvas of [this.ground, this.air, this.marks, this.signs, this.strokes]) canvas.wipe();
  }
}
