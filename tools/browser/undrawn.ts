/**
 * A page script that mocks WebGL's draw calls, to spare the software renderer. Everything before them still happens: the
 * scene is built and counted, and shaders are compiled. The canvas stays blank.
 */
export const UNDRAWN = `
  for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'clear'])
    WebGL2RenderingContext.prototype[call] = () => {};`;
