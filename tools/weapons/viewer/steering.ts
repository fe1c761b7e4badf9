import { WAYS } from '../../../src/content/keys';
import { Gamepads } from '../../../src/input/gamepads';
import { moveFocus, pressFocused } from '../../../src/ui/focus';

/** Arrow keys and gamepads move the focus as they do in the game's menus. */
export function steer(root: HTMLElement): void {
  addEventListener('keydown', (event) => {
    const way = WAYS.find((name) => event.key.toLowerCase() === `arrow${name}`);
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moveFocus(way);
  });
  addEventListener('pointerdown', () => root.removeAttribute('data-device'));

  const gamepads = new Gamepads({
    pressed(button) {
      if (button === 'confirm') pressFocused();
      return true;
    },
    nudged(way) {
      root.dataset.device = 'gamepad';
      moveFocus(way);
      return true;
    },
    unplugged: () => root.removeAttribute('data-device'),
  });
  const poll = (now: number): void => {
    gamepads.update(navigator.getGamepads(), now);
    requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => poll(performance.now()), { once: true });
}
