// Checks on a stage's letters that share no code with the game's own.

/** The four tiles under a hull on a tile corner. Beyond the edge is steel. */
export function under(rows, { x, y }) {
  return [rows[y - 1]?.[x - 1], rows[y - 1]?.[x], rows[y]?.[x - 1], rows[y]?.[x]].map((tile) => tile ?? 'S').join('');
}

/** Floods the field with a hull that crosses only `passable` letters, and returns a test of where it got to. */
export function flood(rows, from, passable) {
  const fits = new RegExp(`^[${passable}]{4}$`);
  const reached = new Set();
  const queue = [from];
  for (const { x, y } of queue) {
    if (reached.has(y * 32 + x) || !fits.test(under(rows, { x, y }))) continue;
    reached.add(y * 32 + x);
    queue.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
  }
  return ({ x, y }) => reached.has(y * 32 + x);
}

/** Whether a row or column of tiles runs from a gate to the beacon with no steel in it. */
export function hasLineOfFire(rows, { x, y }) {
  const column = (index) => rows.map((row) => row[index]).join('');
  const open = (line, from) => /^[^S]*E/.test(line.slice(from)) || /E[^S]*$/.test(line.slice(0, from));
  return open(column(x - 1), y) || open(column(x), y) || open(rows[y - 1], x) || open(rows[y], x);
}

export const count = (rows, letter) => rows.join('').split(letter).length - 1;
export const waveSize = (wave) => wave.reduce((sum, [enemies]) => sum + enemies, 0);

const POINTS = { scrapper: 100, skitter: 200, lancer: 300, anvil: 400 };
export const wavePoints = (wave) => wave.reduce((sum, [enemies, kind]) => sum + enemies * POINTS[kind], 0);
