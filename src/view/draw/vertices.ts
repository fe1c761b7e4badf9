import type { BufferAttribute, BufferGeometry, InstancedBufferAttribute, InstancedMesh, Mesh } from 'three';
import { type Depot, type Stock, sourceOf } from './depot';
import type { Shader } from './shader';

const FLOAT_BYTES = 4;

/** A mesh's buffers, wired to a shader's attributes. To replace an attribute of a geometry, dispose of the geometry first. */
export class Vertices {
  private array: WebGLVertexArrayObject | null = null;
  private stocks: Stock[] = [];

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
    for (let index = 0; index < this.stocks.length; index++) this.stocks[index]?.restock();
  }

  private wire(): void {
    const { depot, geometry } = this;
    const { gl } = depot;
    const { instanceMatrix, instanceColor } = this.mesh as InstancedMesh;
    const attributes = { instanceMatrix, instanceColor, ...geometry.attributes } as Record<
      string,
      BufferAttribute | null
    >;
    depot.enter(geometry, () => {
      gl.deleteVertexArray(this.array);
      this.array = null;
    });
    this.array = gl.createVertexArray();
    gl.bindVertexArray(this.array);
    this.stocks = [];
    for (const [name, { location, locationSize }] of Object.entries(this.shader.attributes)) {
      const attribute = attributes[name];
      if (attribute) this.point(attribute, location, locationSize);
    }
    if (geometry.index) this.attach(geometry.index, gl.ELEMENT_ARRAY_BUFFER);
  }

  private point(attribute: BufferAttribute & { offset?: number }, location: number, locations: number): void {
    const { gl } = this.depot;
    const { itemSize, offset = 0 } = attribute;
    const source = sourceOf(attribute);
    if (!(source.array instanceof Float32Array)) throw new Error('Only floats can be drawn');
    const [size, stride] = [itemSize / locations, FLOAT_BYTES * ('stride' in source ? source.stride : itemSize)];
    this.attach(attribute, gl.ARRAY_BUFFER);
    for (let column = 0; column < locations; column++) {
      gl.enableVertexAttribArray(location + column);
      gl.vertexAttribDivisor(location + column, (source as InstancedBufferAttribute).meshPerAttribute ?? 0);
      gl.vertexAttribPointer(location + column, size, gl.FLOAT, false, stride, FLOAT_BYTES * (offset + column * size));
    }
  }

  private attach(attribute: BufferAttribute, target: number): void {
    const stock = this.depot.stockOf(sourceOf(attribute), target);
    this.depot.gl.bindBuffer(target, stock.buffer);
    if (!this.stocks.includes(stock)) this.stocks.push(stock);
  }
}
