import {
  type BufferGeometry,
  type DirectionalLight,
  FrontSide,
  type InstancedBufferGeometry,
  type InstancedMesh,
  MathUtils,
  Mesh,
  type Object3D,
  type PerspectiveCamera,
} from 'three';
import { Batch, IDLE } from '../batch';
import { Layer } from '../look/layers';
import { firstOf, GradeBook } from './grade-book';
import { Lookout } from './lookout';
import { Stand } from './stand';

/** Texels of the shadow map by which a caster may stray from its model. */
const SHADOW_SLACK = 2;
/** The same for a silhouette, which is flat and hatched, as a share of the window's height. */
const SILHOUETTE_SLACK = 1 / 160;
/** What every slack is multiplied by, step by step, while a frame would be over its budget. */
const STRAINS = [1, 1.2, 1.45, 1.75, 2.1, 2.5];
/** A strain is eased only once the frame would fit in this share of the budget, so that it doesn't flicker. */
const EASED = 0.9;

/** Draws each batch, in each pass, in the simplest grade that the pass can hardly tell from the model. */
export class Grader {
  readonly book = new GradeBook();
  /** How far a model may stray, as a share of the window's height. */
  slack = 0;
  /** Triangles that the scene should keep to, shadows included. */
  budget = Infinity;
  private readonly lookout = new Lookout();
  /** Its place in `STRAINS`. */
  private strain = 0;
  /** Tiles to the focus, of the window's height at a distance of 1, and of a texel of the shadow map. */
  private distance = 0;
  private spread = 0;
  private texel = 0;
  /** The indices that the frame would draw, as tallied so far. */
  private corners = 0;
  private readonly run = { start: 0, count: 0 };

  constructor(
    private readonly scene: Object3D,
    private readonly camera: PerspectiveCamera,
    private readonly sun: DirectionalLight,
  ) {}

  /** Has the batches that show graded, as they are dressed now. */
  enlist(): void {
    this.scene.traverseVisible((batch) => batch instanceof Batch && this.book.ask(batch));
  }

  /** Chooses what a frame draws, once its batches are filled. `distance` is from the camera to its focus. */
  plan(distance: number): void {
    const { shadow } = this.sun;
    this.distance = distance;
    this.spread = 2 * Math.tan(MathUtils.degToRad(this.camera.fov / 2));
    this.texel = (2 * shadow.camera.right) / shadow.mapSize.x;
    this.lookout.follow(this.camera);
    while (this.strain > 0) {
      this.strain--;
      if (this.fits(EASED)) continue;
      this.strain++;
      break;
    }
    while (!this.fits(1) && this.strain < STRAINS.length - 1) this.strain++;
  }

  private fits(share: number): boolean {
    this.corners = 0;
    this.scene.traverseVisible(this.tally);
    return this.corners <= 3 * share * this.budget;
  }

  private readonly tally = (mesh: Object3D): void => {
    if (mesh instanceof Stand) mesh.cull(this.lookout);
    if (mesh.layers.isEnabled(IDLE) || !(mesh instanceof Mesh)) return;
    for (let pass = mesh.castShadow ? 2 : 1; pass > 0; pass--) {
      const copies = copiesOf(mesh, pass === 2);
      if (copies === 0) continue;
      const graded = mesh instanceof Batch && this.choose(mesh, pass === 2);
      this.corners += copies * (graded ? this.run.count : cornersOf(mesh.geometry));
    }
  };

  /** Sets a batch's copies and grade for its next draw. */
  readonly trim = (batch: Mesh, casting: boolean): void => {
    if (!(batch instanceof Batch)) return;
    batch.count = copiesOf(batch, casting);
    if (this.choose(batch, casting)) batch.geometry.setDrawRange(this.run.start, this.run.count);
  };

  /** Leaves in `run` what a pass should draw of a batch's index, and says whether it could. */
  private choose(batch: Batch, casting: boolean): boolean {
    const distance = batch instanceof Stand ? Math.max(this.distance, batch.nearest) : this.distance;
    const slack = batch.renderOrder === Layer.silhouette ? SILHOUETTE_SLACK : this.slack;
    const error = casting ? SHADOW_SLACK * this.texel : slack * distance * this.spread;
    const grade = this.book.within(batch.geometry, error * (STRAINS[this.strain] as number));
    if (!grade) return false;
    const solid = batch.upright && firstOf(batch.material).side === FrontSide;
    this.run.start = grade.start + (solid && casting ? grade.tops : 0);
    this.run.count = grade.count - (solid ? (casting ? grade.tops : grade.undersides) : 0);
    return true;
  }
}

function copiesOf(mesh: Mesh, casting: boolean): number {
  if (mesh instanceof Stand) return casting ? mesh.casters : mesh.seen;
  return (mesh.geometry as InstancedBufferGeometry).instanceCount ?? (mesh as InstancedMesh).count;
}

function cornersOf({ index, attributes, drawRange }: BufferGeometry): number {
  return Math.min(drawRange.count, (index ?? attributes.position)?.count ?? 0);
}
