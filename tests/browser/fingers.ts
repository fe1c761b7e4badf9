/** Emulated fingers, sent through the browser's own input pipeline. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map();
  const send = async (type, touchPoints) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  return {
    put(id, [x, y]) {
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      return send(type, [...down.set(id, { id, x, y }).values()]);
    },
    async lift(id) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
    cancel: () => send('touchCancel', []).then(() => down.clear()),
  };
}

export async function centreOf(control, dx = 0, dy = 0) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2 + dx, y + height / 2 + dy];
}
