import { Color, OrthographicCamera, type Texture, Vector2 } from 'three';
import { Batch } from './batch';
import type { GradeBook } from './detail/grade-book';
import type { Card } from './draw/card';
import { Painter } from './draw/painter';
import type { Rect } from './layout';
import { houseMaterial } from './look/house';
import { keeper } from './models/keeper';
import { createStudio } from './studio';
import type { Wardrobe } from './wardrobe';

/** The console's own olive. */
const BACKDROP = new Color('#2a3120').convertLinearToSRGB();
/** Tiles from the middle of the picture to its top. */
const HALF_HEIGHT = 0.92;
/** Radians a second. */
const SPEED = 0.9;
/** Tiles by which the tank may stray from its model: about a pixel. */
const SLACK = 0.03;
const size = new Vector2();

/** Player one's tank, turning in a small window of the canvas, beside the model switch. */
export class Turntable {
  /** The part of the page that it shows through. */
  window: Rect | undefined;
  private readonly scene = createStudio();
  private readonly camera = new OrthographicCamera(-1, 1, HALF_HEIGHT, -HALF_HEIGHT, -3, 3);
  private readonly painter = new Painter(this.scene, this.camera);
  readonly tank: Batch;

  constructor(
    wardrobe: Wardrobe,
    private readonly book: GradeBook,
  ) {
    const own = new Batch(keeper(0).geometry, houseMaterial(wardrobe.weather, { snow: 0 }), 1, false);
    this.tank = wardrobe.fit(own, 'keeper', { snow: 0 });
    this.scene.add(this.tank).background = BACKDROP;
    this.tank.put(Batch.at(0, 0, 0));
    this.camera.position.y = 0.5;
    this.camera.rotation.x = -0.4;
  }

  /** What a frame spends on it. */
  get triangles(): number {
    return this.window ? (this.book.within(this.tank.geometry, SLACK)?.count ?? 0) / 3 : 0;
  }

  draw(card: Card, environment: Texture | null, time: number): void {
    const { renderer } = card;
    if (!this.window) return;
    const { left, bottom, width, height } = this.window;
    if (width === 0) return;
    renderer.getSize(size);
    this.camera.right = (HALF_HEIGHT * width) / height;
    this.camera.left = -this.camera.right;
    this.camera.updateProjectionMatrix();
    this.scene.environment = environment;
    const grade = this.book.within(this.tank.geometry, SLACK);
    if (grade) this.tank.geometry.setDrawRange(grade.start, grade.count);
    this.tank.matrix.makeRotationY(2.3 + time * SPEED);
    this.tank.matrixWorldNeedsUpdate = true;

    renderer.setViewport(left, size.y - bottom, width, height);
    renderer.setScissor(left, size.y - bottom, width, height);
    renderer.setScissorTest(true);
    this.painter.draw(card);
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, size.x, size.y);
  }
}
