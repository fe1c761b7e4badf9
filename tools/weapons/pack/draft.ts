import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { type Files, sha256 } from '../store/files';
import { Generated, Inventory } from './inventory';
import { PACK } from './layout';

/** A pack that is being written in a hidden folder inside its destination, where it disturbs nothing. */
export class Draft {
  readonly folder: string;
  private readonly hidden: string;
  /** The outermost folder that had to be made for the destination. */
  private readonly made: string | undefined;
  private readonly files: Files = new Map();

  constructor(private readonly destination: string) {
    try {
      this.made = mkdirSync(destination, { recursive: true });
      this.hidden = mkdtempSync(join(destination, '.weapons-export-'));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Error(
        `can't write in ${destination} (${code === 'EEXIST' || code === 'ENOTDIR' ? 'not a folder' : code})`,
      );
    }
    this.folder = join(this.hidden, 'new');
    process.once('exit', this.close);
  }

  write(path: string, bytes: Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), bytes);
    this.files.set(path, bytes);
  }

  /**
   * Puts it in the place of an earlier pack, or changes nothing. A file is replaced or removed only if an export wrote
   * it just so, or, with `force`, replaced whatever it holds.
   */
  publish(force: boolean): void {
    const earlier = recordAt(join(this.destination, PACK.inventory), Inventory)?.files ?? {};
    const exported = (path: string): boolean => {
      const there = join(this.destination, path);
      if (path === PACK.inventory || path === PACK.validation) return recordAt(there, Generated) !== undefined;
      return sha256(readFileSync(there)) === earlier[path];
    };
    const stale = Object.keys(earlier).filter((path) => !this.files.has(path) && this.holds(path) && exported(path));
    const fresh: string[] = [];
    for (const [path, bytes] of this.files) {
      const there = join(this.destination, path);
      if (this.holds(path)) {
        if (readFileSync(there).equals(bytes)) continue;
        if (!force && !exported(path)) {
          const problem = path in earlier ? 'has been changed since it was exported' : "isn't from an export";
          throw new Error(`${there} ${problem}: move it away, or overwrite it with --force`);
        }
        stale.push(path);
      } else this.requireRoom(path);
      fresh.push(path);
    }
    this.move([
      ...stale.map((path) => [join(this.destination, path), join(this.hidden, 'old', path)] as const),
      ...fresh.map((path) => [join(this.folder, path), join(this.destination, path)] as const),
    ]);
  }

  /** Removes the hidden folder, and a destination that was made for nothing. */
  readonly close = (): void => {
    process.off('exit', this.close);
    rmSync(this.hidden, { recursive: true, force: true });
    try {
      for (let path = this.destination; this.made && path.length >= this.made.length; path = dirname(path))
        rmdirSync(path);
    } catch {
      // It isn't empty.
    }
  };

  private holds(path: string): boolean {
    const there = join(this.destination, path);
    return existsSync(there) && lstatSync(there).isFile();
  }

  /** Nothing may stand at the path, and only folders on the way to it. */
  private requireRoom(path: string): void {
    let there = this.destination;
    for (const part of path.split('/')) {
      there = join(there, part);
      const found = lstatSync(there, { throwIfNoEntry: false });
      if (!found) return;
      if (!found.isDirectory() || there === join(this.destination, path)) throw new Error(`${there} is in the way`);
    }
  }

  /** All of them or none. */
  private move(moves: readonly (readonly [from: string, to: string])[]): void {
    const undo: (() => void)[] = [];
    try {
      for (const [from, to] of moves) {
        const made = mkdirSync(dirname(to), { recursive: true });
        if (made) undo.push(() => rmSync(made, { recursive: true }));
        renameSync(from, to);
        undo.push(() => renameSync(to, from));
      }
    } catch (error) {
      for (const step of undo.reverse()) step();
      throw error;
    }
  }
}

function recordAt<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}
