import type { Color, Material, WebGLProgram as Program, WebGLRenderer } from 'three';
import { Depot } from './depot';
import { Shader } from './shader';

/** What a material asks of WebGL besides its shader, less the details of a custom blend or a stencil. */
const MANNERS = [
  ...['side', 'transparent', 'blending', 'premultipliedAlpha'],
  ...['depthFunc', 'depthTest', 'depthWrite', 'colorWrite'],
] as const;

/** What all passes share of the graphics card. A restored context needs a new one. */
export class Card {
  readonly gl: WebGL2RenderingContext;
  readonly depot: Depot;
  private readonly shaders = new WeakMap<Program, Shader>();
  private readonly manners = new Map<string, Material>();

  /** A texture's `anisotropy` counts only while `anisotropic` is set. */
  constructor(
    readonly renderer: WebGLRenderer,
    public anisotropic: boolean = true,
  ) {
    this.gl = renderer.getContext() as WebGL2RenderingContext;
    this.depot = new Depot(this.gl, renderer.info.memory);
  }

  /** Clears the render target to a colour as it is on the screen, and its depth and stencil. */
  clear({ r, g, b }: Color, alpha: number): void {
    const { renderer } = this;
    renderer.state.buffers.color.setClear(r, g, b, alpha, true);
    renderer.state.buffers.depth.setMask(true);
    renderer.clear();
  }

  /** Waits for the program to link. It must be in use. */
  shaderOf(program: Program): Shader {
    if (!this.shaders.has(program)) this.shaders.set(program, new Shader(this.gl, program));
    return this.shaders.get(program) as Shader;
  }

  /** One material stands for all that cull, blend and test alike, so that a run of them sets WebGL up once. */
  mannerOf(material: Material): Material {
    if (material.stencilWrite || material.polygonOffset) return material;
    const key = MANNERS.map((name) => Reflect.get(material, name)).join();
    if (!this.manners.has(key)) this.manners.set(key, material);
    return this.manners.get(key) as Material;
  }
}
