import {
  BackSide,
  type DirectionalLight,
  DoubleSide,
  type Material,
  type Mesh,
  MeshDepthMaterial,
  type MeshStandardMaterial,
  NearestFilter,
  RGBADepthPacking,
  Scene,
  WebGLRenderTarget,
} from 'three';
import type { Card } from './card';
import { Pass } from './pass';

/** A caster's far side is what is drawn, so that its lit side doesn't shade itself. Leaves keep their holes. */
function depthOf(material: Material, mesh: Mesh): Material {
  const { side, map, alphaTest } = material as MeshStandardMaterial;
  const leaves = alphaTest > 0 && { map, alphaTest };
  return (
    mesh.customDepthMaterial ??
    new MeshDepthMaterial({ depthPacking: RGBADepthPacking, side: side === DoubleSide ? side : BackSide, ...leaves })
  );
}

/** The pass that draws a sun's shadow map. */
export class ShadowPass extends Pass {
  constructor(
    card: Card,
    private readonly sun: DirectionalLight,
  ) {
    super(card, new Scene(), sun.shadow.camera, depthOf);
  }

  /** Makes the shadow map the render target, and aims its camera. */
  begin(): void {
    const { shadow } = this.sun;
    const filters = { minFilter: NearestFilter, magFilter: NearestFilter };
    shadow.map ??= new WebGLRenderTarget(shadow.mapSize.x, shadow.mapSize.y, filters);
    shadow.updateMatrices(this.sun);
    this.card.renderer.setRenderTarget(shadow.map as WebGLRenderTarget);
  }
}
