import { CUSTOM_LIMITS, type CustomStage } from '../content/custom-stage';
import { ENEMY_KINDS } from '../content/enemies';
import { WAVE } from '../content/rules';
import { BIOMES, type Point } from '../content/stage';
import { FIELD_SIZE } from '../content/terrain';
import { tidyName } from './shelf';
import { StageError, type StageFault } from './stage-error';

/** A line, or its tail, without the space around it. */
export interface Line {
  text: string;
  line: number;
  column: number;
}

export type Fields = Partial<Omit<CustomStage, 'rows'>>;

export function refuse({ line, column }: Line, offset: number, fault: StageFault, values = {}): never {
  throw new StageError(fault, values, { line, column: column + offset });
}

/** Reads a list whose items all match a sticky pattern, with space, commas or semicolons between them. */
function readList<Item>(
  list: Line,
  pattern: RegExp,
  read: (match: RegExpExecArray) => Item | undefined,
  fail: (offset: number) => never,
): Item[] {
  const items: Item[] = [];
  const gap = /[\s,;]*/y;
  while (gap.lastIndex < list.text.length) {
    const offset = gap.lastIndex;
    pattern.lastIndex = offset;
    const match = pattern.exec(list.text);
    items.push((match && read(match)) ?? fail(offset));
    gap.lastIndex = pattern.lastIndex;
    gap.exec(list.text);
  }
  return items;
}

function readPlaces(list: Line): Point[] {
  const inside = (value: number): boolean => value >= 1 && value < FIELD_SIZE;
  return readList(
    list,
    /(\d+)\s*,\s*(\d+)/y,
    ([, x, y]) => (inside(Number(x)) && inside(Number(y)) ? { x: Number(x), y: Number(y) } : undefined),
    (offset) => refuse(list, offset, 'place', { most: FIELD_SIZE - 1 }),
  );
}

/** How to read what follows each word that may begin a line above the rows. */
export const FIELD_READERS: Record<string, (value: Line) => Fields> = {
  stage(value) {
    if (!value.text) return {};
    const name = tidyName(value.text);
    return name ? { name } : refuse(value, 0, 'name', { most: CUSTOM_LIMITS.name });
  },

  biome(value) {
    const biome = BIOMES.find((name) => name === value.text.toLowerCase());
    return biome ? { biome } : refuse(value, 0, 'biome', { allowed: BIOMES.join(', ') });
  },

  wave(list) {
    const wave = readList(
      list,
      /(\d{1,6})\s*(?:[x×]\s*)?([a-z]+)/iy,
      ([, count, word = '']) => {
        const kind = ENEMY_KINDS.find((name) => [name, `${name}s`].includes(word.toLowerCase()));
        return kind && ([Number(count), kind] as const);
      },
      (offset) => refuse(list, offset, 'wave', { allowed: ENEMY_KINDS.join(', ') }),
    );
    const found = wave.reduce((sum, [count]) => sum + count, 0);
    if (found !== WAVE.size) refuse(list, 0, 'waveSize', { found, size: WAVE.size });
    return { wave: wave.filter(([count]) => count > 0) };
  },

  gates(list) {
    const gates = readPlaces(list);
    const most = CUSTOM_LIMITS.gates;
    return gates.length > 0 && gates.length <= most ? { gates } : refuse(list, 0, 'gates', { most });
  },

  starts(list) {
    const [first, second, third] = readPlaces(list);
    return first && second && !third ? { starts: [first, second] } : refuse(list, 0, 'starts');
  },
};
