import type { BufferAttribute, BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute, WebGLInfo } from 'three';

export type Source = BufferAttribute | InterleavedBuffer;

export const sourceOf = (attribute: BufferAttribute | InterleavedBufferAttribute): Source =>
  'data' in attribute ? attribute.data : attribute;

/** An array's copy on the graphics card. */
export class Stock {
  readonly buffer: WebGLBuffer;
  private version: number;

  /** `target` says whether it is an index. An index is bound to whichever vertex array is. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly source: Source,
    private readonly target: number,
  ) {
    this.buffer = gl.createBuffer();
    this.version = source.version;
    gl.bindBuffer(target, this.buffer);
    gl.bufferData(target, source.array, source.usage);
  }

  /** Sends the array if it has changed: all of it, or as far as its `Upload` says. */
  restock(): void {
    const { gl, source, target } = this;
    if (this.version === source.version) return;
    this.version = source.version;
    gl.bindBuffer(target, this.buffer);
    gl.bufferSubData(target, 0, source.array, 0, source.updateRanges[0]?.count ?? source.array.length);
    source.clearUpdateRanges();
  }
}

/** The geometries that are on the graphics card. One that is disposed of is freed, and sent again if it is drawn again. */
export class Depot {
  /** Its context has gone, and its buffers with it. */
  lost = false;
  private readonly stocks = new WeakMap<Source, Stock>();
  private readonly users = new WeakMap<BufferGeometry, (() => void)[]>();

  constructor(
    readonly gl: WebGL2RenderingContext,
    private readonly memory: WebGLInfo['memory'],
  ) {}

  stockOf(source: Source, target: number): Stock {
    if (!this.stocks.has(source)) this.stocks.set(source, new Stock(this.gl, source, target));
    return this.stocks.get(source) as Stock;
  }

  /** Calls `freed` once, when the geometry is disposed of. */
  enter(geometry: BufferGeometry, freed: () => void): void {
    if (!this.users.has(geometry)) {
      this.memory.geometries++;
      geometry.addEventListener('dispose', this.free);
    }
    this.users.set(geometry, [...(this.users.get(geometry) ?? []), freed]);
  }

  private readonly free = ({ target: geometry }: { target: BufferGeometry }): void => {
    this.memory.geometries--;
    geometry.removeEventListener('dispose', this.free);
    if (this.lost) return;
    for (const freed of this.users.get(geometry) ?? []) freed();
    this.users.delete(geometry);
    for (const attribute of [geometry.index, ...Object.values(geometry.attributes)]) {
      if (!attribute) continue;
      this.gl.deleteBuffer(this.stocks.get(sourceOf(attribute))?.buffer ?? null);
      this.stocks.delete(sourceOf(attribute));
    }
  };
}
