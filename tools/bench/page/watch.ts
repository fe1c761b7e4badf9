/** Watches for a shader's two costs: its linking, and its first draw, which is when a driver finishes it. */
export interface ShaderWatch {
  /** Those that have had either since the last call. */
  count(): number;
}

const gl = WebGL2RenderingContext.prototype;
const { linkProgram, useProgram } = gl;
const drawnWith = new Set<WebGLProgram | null>();
let costly = new Set<WebGLProgram | null>();
let current: WebGLProgram | null = null;

gl.linkProgram = function (program) {
  costly.add(program);
  linkProgram.call(this, program);
};
gl.useProgram = function (program) {
  current = program;
  useProgram.call(this, program);
};

for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
  const draw = gl[name];
  gl[name] = function (this: WebGL2RenderingContext, ...given: number[]) {
    if (!drawnWith.has(current)) costly.add(current);
    drawnWith.add(current);
    Reflect.apply(draw, this, given);
  };
}

const shaderWatch: ShaderWatch = {
  count() {
    const { size } = costly;
    costly = new Set();
    return size;
  },
};

Object.assign(window, { shaderWatch });
