/**
 * Stands in for a 60 Hz display: each frame that it shows is told that a sixtieth of a second has passed, however long
 * software rendering took. It can also drop the draw calls, which leaves all of the page's own work and none of that wait.
 */
export interface Display {
  /** Calls `before` ahead of each frame. Frames that aren't `paced` follow each other without the browser painting. */
  show(frames: number, how: { drawn: boolean; paced: boolean }, before?: () => void): Promise<void>;
  /** In the last frame. */
  drawCalls: number;
}

/** Milliseconds, rounded up so that no frame falls short of its two ticks. */
const FRAME = 16.6667;
const realFrame = requestAnimationFrame.bind(window);
const gl = WebGL2RenderingContext.prototype;

let waiting: (FrameRequestCallback | undefined)[] = [];
let running: typeof waiting = [];
let firstRequest = 1;
let frame = 0;
let drawing = false;

function showOne(): void {
  [waiting, running] = [running, waiting];
  firstRequest += running.length;
  display.drawCalls = 0;
  frame++;
  for (const callback of running) callback?.(frame * FRAME);
  // Popped, as a list whose length is set to 0 grows new storage, which would count as the game's garbage.
  while (running.length > 0) running.pop();
}

const display: Display = {
  drawCalls: 0,
  show: (frames, { drawn, paced }, before) =>
    new Promise((resolve) => {
      const last = frame + frames;
      const next = (): unknown => (paced ? realFrame(turn) : queueMicrotask(turn));
      const turn = (): void => {
        before?.();
        showOne();
        if (frame < last) next();
        else resolve();
      };
      drawing = drawn;
      next();
    }),
};

window.requestAnimationFrame = (callback) => firstRequest + waiting.push(callback) - 1;
window.cancelAnimationFrame = (request) => {
  if (waiting[request - firstRequest]) waiting[request - firstRequest] = undefined;
};

for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
  const draw: (this: WebGL2RenderingContext, a: number, b: number, c: number, d: number, e: number) => void = gl[name];
  gl[name] = function (this: WebGL2RenderingContext, a: number, b: number, c: number, d: number = 0, e: number = 0) {
    display.drawCalls++;
    if (drawing) draw.call(this, a, b, c, d, e);
  };
}

const { clear } = gl;
gl.clear = function (mask) {
  if (drawing) clear.call(this, mask);
};

Object.assign(window, { display });
