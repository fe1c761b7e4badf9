import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A step of GLSL, as against `MathUtils.smoothstep`, with its two edges. */
const STEP = /(?<![.\w])(?:smoothstep|below)\(([^,()]+), ([^,()]+),/g;

const stepsOf = (source) => [...source.matchAll(STEP)];

/** Each name in an edge is taken for a small width, such as a pixel's. */
const sizeOf = (edge) => Function(`return ${edge.replace(/(?<![\d.])[a-z][\w.]*/gi, '0.001')}`)();
/** Edges that script fills in, or that hold no figure, can't be sized from the text. */
const isPlain = ([call]) => /\d/.test(call) && !call.includes('$');
const falls = ([, first, second]) => !(sizeOf(first) < sizeOf(second));

test('a step that falls is told from one that rises', () => {
  const steps = stepsOf('smoothstep(0.5, 0.2, x) below(pixel, 0.0, x) smoothstep(0.3 - pixel, 0.3, x)');
  expect(steps.map(falls)).toEqual([true, true, false]);
});

test('no shader takes a step whose edges fall, which GLSL leaves undefined', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const steps = files.flatMap((file) => stepsOf(readFileSync(`src/${file}`, 'utf8'))).filter(isPlain);
  expect(steps.length).toBeGreaterThan(80);
  expect(steps.filter(falls).map(([call]) => call)).toEqual([]);
});
