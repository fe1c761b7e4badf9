import { type Colour, fill, type Picture } from './picture';

export const LETTER_HEIGHT = 5;

/** Drawn here, as a system's fonts would give other bytes on another machine. */
const NAMES = 'abcdefghijklmnopqrstuvwxyz0123456789_';
const ROWS = [
  '.#. ##. .## ##. ### ### .##. #.# ### ..# #.# #.. #...# #..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ### ### .#. ##. ##. #.# ### ### ### ### ### .',
  '#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.## ##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .',
  '### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.# #.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### .',
  '#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...# #..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .',
  '#.# ##. .## ##. ### #.. .##. #.# ### .#. #.# ### #...# #..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ### .',
].map((row) => row.split(' '));

function rowsOf(id: string): string[] {
  return ROWS.map((letters) => [...id].map((letter) => letters[NAMES.indexOf(letter)]).join('.'));
}

export function widthOf(id: string): number {
  return rowsOf(id)[0]?.length ?? 0;
}

/** Writes a weapon's or a state's id in capitals, centred on `middle`. */
export function letter(canvas: Picture, id: string, middle: number, top: number, colour: Colour): void {
  const left = Math.round(middle - widthOf(id) / 2);
  for (const [y, row] of rowsOf(id).entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark === '#') fill(canvas, { x: left + x, y: top + y, width: 1, height: 1 }, colour);
    }
  }
}
