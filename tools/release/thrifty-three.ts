import type { Plugin } from 'vite';

type Edit = readonly [from: string, to: string];

/** Setting a list's length to 0 throws its storage away, and the next frame grows it again. */
const emptied = (list: string): Edit => [`${list}.length = 0;`, `while (${list}.length > 0) ${list}.pop();`];

/** The built-in sort copies its list. This one is as stable, and a frame's lists hold a few dozen items. */
const SORT_IN_PLACE = `function sortInPlace(list, compare) {
  for (let next = 1; next < list.length; next++) {
    const item = list[next];
    let at = next;
    for (; at > 0 && compare(list[at - 1], item) > 0; at--) list[at] = list[at - 1];
    list[at] = item;
  }
}`;

const INTENSITY = 'm_uniforms.envMapIntensity.value';

/** By file of three's renderer. Each changes no result, and spares the engine some garbage in every frame. */
const EDITS: Record<string, readonly Edit[]> = {
  WebGLUniforms: [
    // A load that may give a number or `undefined` boxes the number.
    ['v.x !== undefined', "'x' in v"],
    ['v.r !== undefined', "'r' in v"],
    // A cache that starts with a fraction's place keeps its numbers unboxed.
    ['this.cache = [];', 'this.cache = [NaN];'],
    // Comparing a matrix with a number turns it into text.
    ['firstElem <= 0 || firstElem > 0', "typeof firstElem === 'number'"],
    // One boolean in one uniform's cache makes them all arrays of boxes.
    ['function setValueV1i( gl, v ) {', 'function setValueV1i( gl, v ) { v = +v;'],
  ],
  WebGLRenderLists: [
    ...['opaque', 'transparent'].flatMap((list): Edit[] => [emptied(list), [`${list}.sort(`, `sortInPlace(${list},`]]),
    ['function WebGLRenderList() {', `${SORT_IN_PLACE}\nfunction WebGLRenderList() {`],
  ],
  WebGLRenderStates: [emptied('lightsArray'), emptied('shadowsArray')],
  WebGLLights: [
    ['lights.sort(', 'sortInPlace(lights,'],
    ['function WebGLLights(', `${SORT_IN_PLACE}\nfunction WebGLLights(`],
  ],
  // Copying a fraction into a uniform boxes it, in every draw call.
  WebGLRenderer: [
    [
      `${INTENSITY} = scene.environmentIntensity;`,
      `if (${INTENSITY} !== scene.environmentIntensity) ${INTENSITY} = scene.environmentIntensity;`,
    ],
  ],
  WebGLAttributes: [['updateRanges.sort(', 'if (updateRanges.length > 1) updateRanges.sort(']],
};

const FILES = new RegExp(`three/src/renderers/(?:webgl/)?(${Object.keys(EDITS).join('|')})\\.js$`);

/** Edits the parts of three's renderer that would otherwise make most of a frame's garbage. */
export function thriftyThree(): Plugin {
  const waiting = new Set(Object.keys(EDITS));
  return {
    name: 'beaconhold:thrifty-three',
    apply: 'build',
    transform: {
      filter: { id: FILES },
      handler(source, id) {
        const file = FILES.exec(id)?.[1] ?? '';
        const edits = EDITS[file] ?? [];
        const lost = edits.find(([from]) => !source.includes(from));
        if (lost) this.error(`three's ${file} no longer holds "${lost[0]}".`);
        waiting.delete(file);
        return edits.reduce((code, [from, to]) => code.replaceAll(from, to), source);
      },
    },
    buildEnd(error) {
      if (!error && waiting.size > 0) this.error(`These files of three's weren't found: ${[...waiting].join(', ')}.`);
    },
  };
}
