import type {
  BufferGeometry,
  Camera,
  InstancedBufferGeometry,
  InstancedMesh,
  Material,
  Mesh,
  WebGLProgram as Program,
  Scene,
} from 'three';
import type { Card } from './card';
import { ORIGIN, placeOf, type Readers } from './outlook';
import type { Reading } from './reading';
import { Sampling } from './sampling';
import type { Shader } from './shader';
import { readingOf, type Subject, textureOf } from './sources';
import { Vertices } from './vertices';

/** What the calls of one pass share. */
export interface Setting {
  card: Card;
  /** Its lights, fog and environment decide a shader. */
  scene: Scene;
  camera: Camera;
  /** Those of the scene, and of a mesh that stands at its origin. */
  readers: Readers;
}

/** All that a call needs of a linked shader. */
interface Wiring {
  shader: Shader;
  vertices: Vertices;
  samplings: Sampling[];
  /** For the mesh at the scene's origin, where most are, and for it anywhere else. */
  atOrigin: Reading[];
  moved: Reading[];
}

const WHOLE = { start: 0, count: Infinity };

/** One draw call: a mesh, or a group of its triangles, in one material. It is worked out once and kept. */
export class Call {
  readonly program: Program;
  readonly manner: Material;
  /** Its place in the order of drawing. */
  rank = 0;
  private readonly geometry: BufferGeometry;
  private readonly subject: Subject;
  private wiring: Wiring | undefined;

  /** Has three start compiling the shader, and doesn't wait for it. The pass's render target must be set. */
  constructor(
    private readonly setting: Setting,
    readonly mesh: Mesh,
    material: Material,
    private readonly group: typeof WHOLE = WHOLE,
  ) {
    const { card, scene, camera } = setting;
    const worn = mesh.material;
    material.forceSinglePass = true;
    mesh.material = material;
    card.renderer.compile(mesh, camera, scene);
    mesh.material = worn;
    const known = card.renderer.properties.get(material) as { currentProgram: Program } & Pick<Subject, 'uniforms'>;
    this.program = known.currentProgram;
    this.manner = card.mannerOf(material);
    this.geometry = mesh.geometry;
    this.subject = { mesh, material, uniforms: known.uniforms };
  }

  /** Draws one triangle, as a driver finishes a shader only once something is drawn with it. */
  prime(frame: number): void {
    const { renderer, gl } = this.setting.card;
    renderer.state.setMaterial(this.manner, false, 0);
    this.load(frame);
    gl.drawArraysInstanced(gl.TRIANGLES, 0, 3, 1);
  }

  draw(frame: number): void {
    const { geometry, group } = this;
    const { drawRange, index, attributes } = geometry;
    const copies = (geometry as InstancedBufferGeometry).instanceCount ?? (this.mesh as InstancedMesh).count;
    const start = Math.max(drawRange.start, group.start) | 0;
    const end = Math.min(drawRange.start + drawRange.count, group.start + group.count);
    // Either end may be Infinity. Made a whole number again, it isn't boxed on its way to WebGL.
    const count = (Math.min(end, (index ?? attributes.position)?.count ?? 0) - start) | 0;
    if (copies === 0 || count <= 0) return;
    const { renderer, gl } = this.setting.card;
    this.load(frame);
    const bytes = index?.array.BYTES_PER_ELEMENT;
    if (bytes)
      gl.drawElementsInstanced(
        gl.TRIANGLES,
        count,
        bytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT,
        start * bytes,
        copies,
      );
    else gl.drawArraysInstanced(gl.TRIANGLES, start, count, copies);
    renderer.info.update(count, gl.TRIANGLES, copies);
  }

  /** Hands WebGL the shader, buffers, textures and uniforms. */
  private load(frame: number): void {
    const { card } = this.setting;
    card.renderer.state.useProgram(this.program.program);
    this.wiring ??= this.wire();
    const { shader, vertices, samplings, atOrigin, moved } = this.wiring;
    vertices.bind();
    for (let index = 0; index < samplings.length; index++) samplings[index]?.bind(card);
    shader.fill(this.mesh.matrixWorld.equals(ORIGIN) ? atOrigin : moved, frame);
  }

  private wire(): Wiring {
    const { mesh, subject } = this;
    const { card, camera, readers } = this.setting;
    const shader = card.shaderOf(this.program);
    const placed = { ...readers, ...placeOf(mesh.matrixWorld, camera) };
    return {
      shader,
      vertices: new Vertices(card.depot, mesh, this.geometry, shader),
      samplings: shader.samplers.map(
        ({ name, unit }) => new Sampling(textureOf(name, readers, subject), card.gl.TEXTURE0 + unit),
      ),
      atOrigin: shader.uniforms.map((uniform) => readingOf(uniform, readers, subject)),
      moved: shader.uniforms.map((uniform) => readingOf(uniform, placed, subject)),
    };
  }
}
