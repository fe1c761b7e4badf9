export const [A, B, X, LB, RB, LT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 4, 5, 6, 9, 12, 13, 14, 15];

/** Mocked standard gamepads. Each change waits until the page has polled it. */
export async function mockGamepads(page) {
  await page.addInitScript(() => {
    Object.assign(window, { pads: [null, null], rumbles: [] });
    navigator.getGamepads = () => window.pads;
  });
  const set = (index, down, axes = [0, 0, 0, 0]) =>
    page.evaluate(
      async (pad) => {
        const playEffect = async () => window.rumbles.push(pad.index);
        const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: pad.down?.includes(button) }));
        window.pads[pad.index] = pad.down && {
          ...pad,
          mapping: 'standard',
          buttons,
          vibrationActuator: { playEffect },
        };
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise(requestAnimationFrame);
      },
      { index, down, axes },
    );
  const press = async (...buttons) => {
    for (const button of buttons) for (const down of [[button], []]) await set(0, down);
  };
  return { set, press };
}
