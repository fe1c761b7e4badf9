import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import * as v from 'valibot';
import type { Picture } from '../pixels/picture';
import { decodePng } from '../pixels/png';

export type Check =
  | 'files'
  | 'sizes'
  | 'transparency'
  | 'palette'
  | 'empty'
  | 'margins'
  | 'duplicates'
  | 'references'
  | 'sheets'
  | 'enlargements'
  | 'gifs'
  | 'metadata'
  | 'atlases'
  | 'hashes';

export class PackFault extends Error {
  constructor(
    readonly check: Check,
    readonly file: string,
    problem: string,
  ) {
    super(`${file} ${problem}`);
  }
}

/** Reads a pack from the disk, counts the checks that pass, and throws at the first that doesn't. */
export class Inspection {
  private readonly passed = new Map<Check, number>();

  constructor(private readonly folder: string) {}

  get counts(): Partial<Record<Check, number>> {
    return Object.fromEntries([...this.passed].sort());
  }

  expect(check: Check, file: string, holds: boolean, problem: string): void {
    if (!holds) throw new PackFault(check, file, problem);
    this.passed.set(check, (this.passed.get(check) ?? 0) + 1);
  }

  bytes(file: string): Buffer {
    try {
      return readFileSync(join(this.folder, file));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new PackFault('files', file, code === 'ENOENT' ? 'is missing' : `can't be read (${code})`);
    }
  }

  json<Schema extends v.GenericSchema>(file: string, schema: Schema): v.InferOutput<Schema> {
    const text = this.bytes(file).toString();
    try {
      return v.parse(schema, JSON.parse(text));
    } catch (error) {
      throw new PackFault('files', file, `is damaged (${(error as Error).message})`);
    }
  }

  /** What `read` makes of an image file. */
  async image<Result>(file: string, read: (bytes: Buffer) => Promise<Result>): Promise<Result> {
    const bytes = this.bytes(file);
    try {
      return await read(bytes);
    } catch (error) {
      throw new PackFault('files', file, `is damaged (${(error as Error).message})`);
    }
  }

  async png(file: string, width: number, height = width): Promise<Picture> {
    const picture = await this.image(file, decodePng);
    this.size(file, picture, width, height);
    return picture;
  }

  /** Gives the delay of each frame. */
  async gif(file: string, expected: { loop: boolean; side?: number; frames?: number }): Promise<number[]> {
    const found = await this.image(file, (bytes) => sharp(bytes).metadata());
    const { pages = 1, loop, delay = [] } = found;
    this.expect('gifs', file, found.format === 'gif', "isn't a GIF");
    if (expected.side) this.size(file, found, expected.side, expected.side);
    if (expected.frames)
      this.expect('gifs', file, pages === expected.frames, `has ${pages} frames, not ${expected.frames}`);
    this.expect('gifs', file, loop === (expected.loop ? 0 : 1), expected.loop ? "doesn't loop" : 'repeats');
    return delay;
  }

  private size(file: string, found: { width: number; height: number }, width: number, height: number): void {
    const holds = found.width === width && found.height === height;
    this.expect('sizes', file, holds, `is ${found.width}×${found.height}, not ${width}×${height}`);
  }
}
