import { type Camera, Color, DirectionalLight, Mesh, type Object3D, type Scene } from 'three';
import type { Card } from './card';
import { lightOf } from './outlook';
import { Pass, type Trim } from './pass';
import { ShadowPass } from './shadows';

const WHITE = new Color();
/** Counted over all painters, as they share readings. */
let frame = 0;

/**
 * Draws a scene in place of `WebGLRenderer.render`, which works out each material's state again in every frame.
 * three still builds the shaders and uploads the textures. docs/picture.md lists what a scene may hold.
 */
export class Painter {
  private passes: { pass: Pass; shadows?: ShadowPass } | undefined;
  /** What this frame shows, and what of that casts a shadow. Stale meshes follow. */
  private readonly shown: Mesh[] = [];
  private readonly casters: Mesh[] = [];
  private shownCount = 0;
  private casterCount = 0;

  /** By its first frame, the scene must have its lights, fog and environment. Its fog and background are in sRGB. */
  constructor(
    private readonly scene: Scene,
    private readonly camera: Camera,
    private readonly trim?: Trim,
  ) {}

  /**
   * Compiles the shaders of all that the scene holds, and draws once with all that is visible, even if idle, so that no
   * first explosion stalls a frame. A `draw` must follow, to clear it away.
   */
  rehearse(card: Card): void {
    if (card.gl.isContextLost()) return;
    const { pass, shadows } = this.passesOn(card);
    const visible: Mesh[] = [];
    this.scene.traverseVisible((node) => node instanceof Mesh && visible.push(node));
    shadows?.begin();
    const casts = visible.flatMap((mesh) => (mesh.castShadow && shadows?.callsOf(mesh)) || []);
    card.renderer.setRenderTarget(null);
    // All are begun before any is waited for, so that a driver can compile them side by side.
    this.scene.traverse((node) => node instanceof Mesh && pass.callsOf(node));
    frame++;
    for (const call of visible.flatMap((mesh) => pass.callsOf(mesh))) call.prime(frame);
    shadows?.begin();
    for (const call of casts) call.prime(frame);
    card.renderer.setRenderTarget(null);
  }

  draw(card: Card): void {
    if (card.gl.isContextLost()) return;
    const { scene, trim } = this;
    const { pass, shadows } = this.passesOn(card);
    frame++;
    scene.updateMatrixWorld();
    this.camera.updateMatrixWorld();
    this.shownCount = this.casterCount = 0;
    this.gather(scene);
    if (shadows) {
      shadows.begin();
      card.clear(WHITE, 1);
      shadows.draw(this.casters, this.casterCount, frame, trim);
      card.renderer.setRenderTarget(null);
    }
    const background = scene.background as Color | null;
    card.clear(background ?? WHITE, background ? 1 : 0);
    pass.draw(this.shown, this.shownCount, frame, trim);
  }

  private passesOn(card: Card): { pass: Pass; shadows?: ShadowPass } {
    if (this.passes?.pass.card !== card) {
      const sun = lightOf(this.scene, DirectionalLight);
      const pass = new Pass(card, this.scene, this.camera);
      this.passes = { pass, shadows: sun?.castShadow ? new ShadowPass(card, sun) : undefined };
    }
    return this.passes;
  }

  private gather(node: Object3D): void {
    if (!node.visible) return;
    if (node instanceof Mesh && node.layers.test(this.camera.layers)) {
      this.shown[this.shownCount++] = node;
      if (node.castShadow) this.casters[this.casterCount++] = node;
    }
    for (let index = 0; index < node.children.length; index++) this.gather(node.children[index] as Object3D);
  }
}
