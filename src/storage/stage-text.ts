import * as v from 'valibot';
import { CUSTOM_LIMITS, type CustomStage, USUAL_BIOME, USUAL_WAVE } from '../content/custom-stage';
import { USUAL_PLACES } from '../content/stage';
import { FIELD_SIZE, STAGE_LETTERS, Terrain } from '../content/terrain';
import { ANY_PROFILE, JSON_TEXT } from './file-kinds';
import { StageError } from './stage-error';
import { FIELD_READERS, type Fields, type Line, refuse } from './stage-fields';

const LETTERS = STAGE_LETTERS.join('');
const NO_LETTER = new RegExp(`[^${LETTERS}${LETTERS.toLowerCase()}]`, 'u');
const FIELD = new RegExp(`^(${Object.keys(FIELD_READERS).join('|')})(?::\\s*|\\s+|$)`, 'i');
/** What no title looks like, though one may well begin with "Gates" or "Wave". */
const OPENING = /^(stage([\s:]|$)|(wave|gates|starts)[\s:]+\d|biome[\s:]+\w+$)/i;
/** A comment, or the fence that a chat puts round pasted text. */
const ASIDE = /^(#\s|```)/;
/** The share of terrain letters that tells a row with a slip in it from a title. */
const ROW_SHARE = 0.85;

/** The lines of one stage. */
interface Block {
  first: Line;
  fields: Line[];
  rows: Line[];
  /** It is only what is left over below a whole stage. */
  surplus?: boolean;
}

/** Every stage in a file. Whoever reads the file need read no more than one byte past the limit. */
export function readStageFile(bytes: Uint8Array, untitled: string): CustomStage[] {
  if (bytes.length > CUSTOM_LIMITS.file) throw tooBig();
  return readStages(decode(bytes), untitled);
}

/** Every stage in a text, of which there is at least one. `untitled` names any that has no name. Throws a `StageError`. */
export function readStages(text: string, untitled: string): CustomStage[] {
  if (text.length > CUSTOM_LIMITS.file) throw tooBig();
  if (v.is(ANY_PROFILE, v.safeParse(JSON_TEXT, text).output)) throw new StageError('profile');
  const blocks = blocksOf(linesOf(text));
  if (blocks.length === 0) throw new StageError('empty', { size: FIELD_SIZE, allowed: STAGE_LETTERS.join(' ') });
  if (blocks.length > CUSTOM_LIMITS.saved) throw new StageError('manyStages', { most: CUSTOM_LIMITS.saved });
  return blocks.map((block) => {
    const { name = untitled, biome = USUAL_BIOME, wave = USUAL_WAVE, ...places } = fieldsOf(block);
    return { name, biome, wave, ...USUAL_PLACES, ...places, rows: rowsOf(block) };
  });
}

const tooBig = (): StageError => new StageError('bigFile', { most: CUSTOM_LIMITS.file / 1000 });

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new StageError('encoding');
  }
}

function linesOf(text: string): Line[] {
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((raw, index) => ({ text: raw.trim(), line: index + 1, column: raw.length - raw.trimStart().length + 1 }))
    .filter((line) => line.text && !ASIDE.test(line.text));
}

function looksLikeRow({ text }: Line): boolean {
  const letters = text.split(NO_LETTER).join('').length;
  return letters >= FIELD_SIZE / 2 && letters >= ROW_SHARE * text.length;
}

const isName = ({ text }: Line): boolean => FIELD.exec(text)?.[1]?.toLowerCase() === 'stage';

/** Whatever stands above a stage's first line is a title, and is passed over. Nothing may stand below the last stage. */
function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let stray: Line | undefined;
  for (const line of lines) {
    // A title that itself begins with "Stage" gives way to the line that names the stage.
    if (open && isName(line) && open.rows.length === 0 && open.fields.every(isName)) {
      blocks.pop();
      open = undefined;
    }
    if (!open || (open.rows.length > 0 && FIELD.test(line.text))) {
      if (!open && !OPENING.test(line.text) && !looksLikeRow(line)) {
        stray ??= line;
        continue;
      }
      open = { first: line, fields: [], rows: [] };
      blocks.push(open);
      stray = undefined;
    }
    (FIELD.test(line.text) ? open.fields : open.rows).push(line);
    if (open.rows.length === FIELD_SIZE) open = undefined;
  }
  if (stray && blocks.length > 0) blocks.push({ first: stray, fields: [], rows: [] });
  return blocks.map((block, index) => ({ ...block, surplus: index > 0 && isSurplus(block) }));
}

function isSurplus({ fields, rows }: Block): boolean {
  return fields.length === 0 && rows.length < FIELD_SIZE / 2;
}

function fieldsOf({ fields }: Block): Fields {
  const seen = new Set<string>();
  const read = fields.map((line) => {
    const [lead = '', spelled = ''] = FIELD.exec(line.text) ?? [];
    const word = spelled.toLowerCase();
    if (seen.has(word)) refuse(line, 0, 'twice', { word });
    seen.add(word);
    return FIELD_READERS[word]?.({ ...line, text: line.text.slice(lead.length), column: line.column + lead.length });
  });
  return Object.assign({}, ...read);
}

/** A character as it can be shown in a message. One that can't be seen goes by its number. */
function shown(character: string): string {
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return character !== ' ' && /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${number}` : character;
}

function rowsOf({ first, rows, surplus }: Block): string[] {
  if (surplus) refuse(first, 0, 'extraRow', { size: FIELD_SIZE });
  const written = rows.map((row) => {
    const { length } = row.text;
    const wrong = NO_LETTER.exec(row.text);
    if (wrong) refuse(row, wrong.index, 'letter', { found: shown(wrong[0]), allowed: STAGE_LETTERS.join(' ') });
    if (length !== FIELD_SIZE)
      refuse(row, Math.min(length, FIELD_SIZE), 'rowLength', { found: length, size: FIELD_SIZE });
    return row.text.toUpperCase();
  });
  const last = rows.at(-1) ?? first;
  if (rows.length < FIELD_SIZE) refuse(last, last.text.length, 'fewRows', { found: rows.length, size: FIELD_SIZE });
  checkBeacon(written.join(''), (tile, fault) =>
    refuse(rows[Math.floor(tile / FIELD_SIZE)] ?? first, tile % FIELD_SIZE, fault),
  );
  return written;
}

function checkBeacon(tiles: string, fail: (tile: number, fault: 'noBeacon' | 'beacon') => never): void {
  const found = [...tiles].flatMap((letter, tile) => (letter === Terrain.beacon ? [tile] : []));
  const squareAt = (corner: number): number[] => [0, 1, FIELD_SIZE, FIELD_SIZE + 1].map((offset) => corner + offset);
  const corner = found.find(
    (tile) => tile % FIELD_SIZE < FIELD_SIZE - 1 && squareAt(tile).every((part) => tiles[part] === Terrain.beacon),
  );
  if (found.length === 0) fail(0, 'noBeacon');
  const wrong = found.find((tile) => corner === undefined || !squareAt(corner).includes(tile));
  if (wrong !== undefined) fail(wrong, 'beacon');
}
