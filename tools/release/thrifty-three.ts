import type { Plugin } from 'vite';

const UNIFORMS = /three\/src\/renderers\/webgl\/WebGLUniforms\.js$/;

/** Each changes no result, and spares the engine some garbage in every draw call. */
const EDITS: readonly [from: string, to: string][] = [
  // A load that may give a number or `undefined` boxes the number.
  ['v.x !== undefined', "'x' in v"],
  ['v.r !== undefined', "'r' in v"],
  // A cache that starts with a fraction's place keeps its numbers unboxed.
  ['this.cache = [];', 'this.cache = [NaN];'],
  // Comparing a matrix with a number turns it into text.
  ['firstElem <= 0 || firstElem > 0', "typeof firstElem === 'number'"],
  // One boolean in one uniform's cache makes them all arrays of boxes.
  ['function setValueV1i( gl, v ) {', 'function setValueV1i( gl, v ) { v = +v;'],
];

/** Edits three's uniform setters, which would otherwise make about half of a frame's garbage. */
export function thriftyThree(): Plugin {
  let edited = false;
  return {
    name: 'beaconhold:thrifty-three',
    apply: 'build',
    transform: {
      filter: { id: UNIFORMS },
      handler(source) {
        const lost = EDITS.find(([from]) => !source.includes(from));
        if (lost) this.error(`three's uniform setters no longer hold "${lost[0]}".`);
        edited = true;
        return EDITS.reduce((code, [from, to]) => code.replaceAll(from, to), source);
      },
    },
    buildEnd(error) {
      if (!error && !edited) this.error("three's uniform setters weren't found.");
    },
  };
}
