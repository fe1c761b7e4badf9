import type {
  BufferAttribute,
  BufferGeometry,
  InstancedBufferAttribute,
  InstancedMesh,
  InterleavedBufferAttribute,
  Mesh,
  WebGLInfo,
} from 'three';
import { WebGLAttributes } from 'three/src/renderers/webgl/WebGLAttributes.js';
import type { Shader } from './shader';

type Attribute = BufferAttribute & Partial<Pick<InterleavedBufferAttribute, 'data' | 'offset'>>;

/** The geometries that are on the graphics card. One that is disposed of is freed, and sent again if it is drawn again. */
export class Depot {
  readonly buffers: WebGLAttributes;
  private readonly users = new WeakMap<BufferGeometry, Vertices[]>();

  constructor(
    readonly gl: WebGL2RenderingContext,
    private readonly memory: WebGLInfo['memory'],
  ) {
    this.buffers = new WebGLAttributes(gl);
  }

  enter(geometry: BufferGeometry, vertices: Vertices): void {
    if (!this.users.has(geometry)) {
      this.memory.geometries++;
      geometry.addEventListener('dispose', this.free);
    }
    this.users.set(geometry, [...(this.users.get(geometry) ?? []), vertices]);
  }

  private readonly free = ({ target: geometry }: { target: BufferGeometry }): void => {
    this.memory.geometries--;
    geometry.removeEventListener('dispose', this.free);
    for (const vertices of this.users.get(geometry) ?? []) vertices.unwire();
    this.users.delete(geometry);
    for (const attribute of [geometry.index, ...Object.values(geometry.attributes)])
      if (attribute) this.buffers.remove(attribute);
  };
}

/** A mesh's buffers, wired to a shader's attributes. To replace an attribute of a geometry, dispose of the geometry first. */
export class Vertices {
  /** WebGL's number for the type of an index, and the bytes in one. There are none if the geometry has no index. */
  indexType = 0;
  indexBytes = 0;
  private array: WebGLVertexArrayObject | null = null;
  private sources: { version: number }[] = [];
  /** The sum of their versions, when they were last sent. */
  private sent = -1;

  constructor(
    private readonly depot: Depot,
    private readonly mesh: Mesh,
    private readonly geometry: BufferGeometry,
    private readonly shader: Shader,
  ) {}

  /** Also sends what has changed. */
  bind(): void {
    if (this.array) this.depot.gl.bindVertexArray(this.array);
    else this.wire();
    let versions = 0;
    for (let index = 0; index < this.sources.length; index++) versions += this.sources[index]?.version ?? 0;
    if (versions === this.sent) return;
    this.sent = versions;
    for (let index = 0; index < this.sources.length; index++) this.send(this.sources[index] as BufferAttribute);
  }

  unwire(): void {
    this.depot.gl.deleteVertexArray(this.array);
    this.array = null;
  }

  private send(source: BufferAttribute): NonNullable<ReturnType<WebGLAttributes['get']>> {
    const { gl, buffers } = this.depot;
    buffers.update(source, source === this.geometry.index ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER);
    return buffers.get(source) as ReturnType<Vertices['send']>;
  }

  private wire(): void {
    const { depot, geometry } = this;
    const { gl } = depot;
    const { instanceMatrix, instanceColor } = this.mesh as InstancedMesh;
    const attributes = { instanceMatrix, instanceColor, ...geometry.attributes } as Record<string, Attribute | null>;
    depot.enter(geometry, this);
    this.array = gl.createVertexArray();
    gl.bindVertexArray(this.array);
    this.sources = [];
    for (const [name, { location, locationSize }] of Object.entries(this.shader.attributes)) {
      const attribute = attributes[name];
      if (attribute) this.point(attribute, location, locationSize);
    }
    if (!geometry.index) return;
    const { buffer, type, bytesPerElement } = this.send(geometry.index);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer);
    this.indexType = type;
    this.indexBytes = bytesPerElement;
    this.sources.push(geometry.index);
  }

  private point(attribute: Attribute, location: number, locations: number): void {
    const { gl } = this.depot;
    const { data, itemSize, normalized, offset = 0 } = attribute;
    const source = data ?? attribute;
    const { buffer, type, bytesPerElement: bytes } = this.send(attribute);
    const [size, stride] = [itemSize / locations, bytes * (data?.stride ?? itemSize)];
    this.sources.push(source);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    for (let column = 0; column < locations; column++) {
      gl.enableVertexAttribArray(location + column);
      gl.vertexAttribDivisor(location + column, (source as InstancedBufferAttribute).meshPerAttribute ?? 0);
      gl.vertexAttribPointer(location + column, size, type, normalized, stride, bytes * (offset + column * size));
    }
  }
}
