import type { Texture, WebGLRenderer } from 'three';

/** three's types leave the unit out. */
type State = { bindTexture(target: number, texture: WebGLTexture | undefined, unit: number): void };

/** The texture that a sampler should see. three uploads it, when it is new or has changed. */
export class Sampling {
  private texture: Texture | undefined;
  private version = 0;
  private handle: WebGLTexture | undefined;

  /** `unit` is WebGL's number for a texture unit. */
  constructor(
    private readonly read: () => Texture | undefined,
    private readonly unit: number,
  ) {}

  bind(renderer: WebGLRenderer, gl: WebGL2RenderingContext): void {
    const texture = this.read();
    if (!texture) return;
    if (texture !== this.texture || texture.version !== this.version) {
      this.texture = texture;
      this.version = texture.version;
      // three ends an upload by clearing whichever unit is active.
      renderer.state.activeTexture(gl.TEXTURE0);
      renderer.initTexture(texture);
      this.handle = (renderer.properties.get(texture) as { __webglTexture: WebGLTexture }).__webglTexture;
    }
    (renderer.state as State).bindTexture(gl.TEXTURE_2D, this.handle, this.unit);
  }
}
