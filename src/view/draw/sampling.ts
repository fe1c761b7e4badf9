import type { Texture } from 'three';
import type { Card } from './card';

/** three's types leave the unit out. */
type State = { bindTexture(target: number, texture: WebGLTexture | undefined, unit: number): void };

/** The texture that a sampler should see. three uploads it, when it is new or has changed. */
export class Sampling {
  private texture: Texture | undefined;
  private version = 0;
  private anisotropic = true;
  private handle: WebGLTexture | undefined;

  /** `unit` is WebGL's number for a texture unit. */
  constructor(
    private readonly read: () => Texture | undefined,
    private readonly unit: number,
  ) {}

  bind(card: Card): void {
    const texture = this.read();
    if (!texture) return;
    if (texture !== this.texture || texture.version !== this.version || card.anisotropic !== this.anisotropic)
      this.prepare(texture, card);
    (card.renderer.state as State).bindTexture(card.gl.TEXTURE_2D, this.handle, this.unit);
  }

  private prepare(texture: Texture, { renderer, gl, anisotropic }: Card): void {
    this.texture = texture;
    this.version = texture.version;
    this.anisotropic = anisotropic;
    // three ends an upload by clearing whichever unit is active.
    renderer.state.activeTexture(gl.TEXTURE0);
    renderer.initTexture(texture);
    this.handle = (renderer.properties.get(texture) as { __webglTexture: WebGLTexture }).__webglTexture;
    const filter = texture.anisotropy > 1 && gl.getExtension('EXT_texture_filter_anisotropic');
    if (!filter) return;
    (renderer.state as State).bindTexture(gl.TEXTURE_2D, this.handle, gl.TEXTURE0);
    gl.texParameterf(gl.TEXTURE_2D, filter.TEXTURE_MAX_ANISOTROPY_EXT, anisotropic ? texture.anisotropy : 1);
  }
}
