import { DEFAULT_KEYS } from '../../src/content/keys';
import { seconds } from '../../src/content/time';
import { between, chance, fraction, pick, type Random } from '../../src/sim/random';
import type { Driver } from '../browser/driver';
import type { Fingers, Spot } from '../browser/fingers';
import { A, type MockPads } from '../browser/gamepads';
import type { Device } from './devices';
import { dropFile } from './files';
import { isFight, type ScreenName } from './screens';

export interface Paws {
  game: Driver;
  pads: MockPads;
  /** Null on a desktop, which has a mouse instead. */
  fingers: Fingers | null;
  device: Device;
  random: Random;
}

/** Something to do, and its line in the log. */
export type Deed = [words: string, act: () => Promise<unknown>];

interface Antic {
  weight(screen: ScreenName): number;
  plan(paws: Paws): Deed;
}

const KEYS = [
  ...Object.values(DEFAULT_KEYS),
  ...['Escape', 'Escape', 'Enter', 'Space', 'Tab', 'Tab', 'Shift+Tab', 'Backspace', 'Home', 'End', 'KeyB', 'KeyX'],
  ...['Digit2', 'Digit5', 'Digit8', 'Digit9', 'Digit0', 'Minus', 'Control+z', 'Control+y', 'Control+s'],
];
const PAD_BUTTONS = [0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15];
/** Ticks after which a fight that is left alone must have ended, and between two looks at whether it has. */
const NEGLECT = { most: seconds(600), step: seconds(10) };

/** More often near the middle, where the field is. */
function spotOf({ game, random }: Paws): Spot {
  const { width, height } = game.page.viewportSize() ?? { width: 0, height: 0 };
  const along = (length: number): number => Math.floor(((fraction(random) + fraction(random)) / 2) * length);
  return [along(width), along(height)];
}

export function poke({ game: { page }, fingers }: Paws, spot: Spot): Promise<void> {
  return (fingers ? page.touchscreen : { tap: page.mouse.click.bind(page.mouse) }).tap(...spot);
}

/** In Siege, these preview a tower, build it and open its panel. */
function pokes(paws: Paws): Deed {
  const [spot, times] = [spotOf(paws), between(paws.random, 2, 3)];
  return [
    `poke ${spot} ${times} times`,
    async () => {
      for (let poked = 0; poked < times; poked++) await poke(paws, spot);
    },
  ];
}

function key({ game, random }: Paws): Deed {
  const [name, ticks] = [pick(random, KEYS), between(random, 0, 60)];
  if (name.includes('+')) return [`press ${name}`, () => game.page.keyboard.press(name)];
  return [`hold ${name} for ${ticks} ticks`, () => game.hold(name, ticks)];
}

function drag(paws: Paws): Deed {
  const { game, fingers, random } = paws;
  const [from, to] = [spotOf(paws), spotOf(paws)];
  if (!fingers) {
    const { mouse } = game.page;
    const button = pick(random, ['left', 'left', 'middle', 'right'] as const);
    return [
      `drag the ${button} button from ${from} to ${to}`,
      async () => {
        await mouse.move(...from);
        await mouse.down({ button });
        await mouse.move(...to);
        await mouse.up({ button });
      },
    ];
  }
  const [second, cancelled] = [chance(random, 0.3) ? spotOf(paws) : null, chance(random, 0.3)];
  return [
    `drag a finger from ${from} to ${to}${second ? `, with another on ${second}` : ''}${cancelled ? ', cancelled' : ''}`,
    async () => {
      await fingers.put(0, from);
      if (second) await fingers.put(1, second);
      await fingers.put(0, to);
      await game.step(20);
      if (cancelled) await fingers.cancel();
      else for (const id of second ? [0, 1] : [0]) await fingers.lift(id);
      if (second) await fingers.unzoom();
    },
  ];
}

function wheel(paws: Paws): Deed {
  if (paws.fingers) return drag(paws);
  const [{ mouse }, spot, turn] = [paws.game.page, spotOf(paws), between(paws.random, -600, 600)];
  return [`turn the wheel by ${turn} at ${spot}`, () => mouse.move(...spot).then(() => mouse.wheel(0, turn))];
}

function pad({ game, pads, random }: Paws): Deed {
  const index = chance(random, 0.8) ? 0 : 1;
  if (chance(random, 0.08)) return [`unplug pad ${index}`, () => pads.set(index, null)];
  const button = pick(random, PAD_BUTTONS);
  const axes = [0, 1, 2, 3].map(() => (chance(random, 0.15) ? between(random, -1, 1) : 0));
  return [
    `press button ${button} of pad ${index}, with its sticks at ${axes}`,
    async () => {
      await pads.set(index, []);
      await pads.set(index, [button], axes);
      await game.step(10);
      await pads.set(index, []);
    },
  ];
}

/** Only a gamepad opens these letters, and its random presses seldom find the field. */
function spellSeed({ game, pads }: Paws): Deed {
  return [
    'press A on the seed',
    async () => {
      await game.page.locator('.seed input').focus();
      await pads.set(0, []);
      await pads.press(A);
    },
  ];
}

function resize({ game: { page }, device, random }: Paws): Deed {
  const [width, height] = pick(random, device.sizes);
  return [
    `resize to ${width}×${height}`,
    async () => {
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize({ width, height });
    },
  ];
}

/** An automated page always has the focus, so the events are synthetic. */
function blur({ game, random }: Paws): Deed {
  const type = pick(random, ['blur', 'visibilitychange']);
  return [
    `lose the focus, by ${type}`,
    () => game.page.evaluate((name) => (name === 'blur' ? window : document).dispatchEvent(new Event(name)), type),
  ];
}

async function neglect(game: Driver): Promise<void> {
  for (let ticks = 0; ticks < NEGLECT.most; ticks += NEGLECT.step) {
    await game.step(NEGLECT.step);
    const phase = (await game.summary())?.phase;
    if (phase === 'won' || phase === 'lost') return;
  }
}

const always = (weight: number) => (): number => weight;
const onField = (screen: ScreenName): boolean =>
  isFight(screen) || ['editor', 'building', 'inspecting', 'siege paused'].includes(screen);

/** All that the monkey does besides pressing a control, and how often. */
export const ANTICS: Antic[] = [
  { weight: (screen) => (onField(screen) ? 25 : 12), plan: key },
  { weight: always(7), plan: pad },
  { weight: (screen) => (screen === 'endless title' ? 10 : 0), plan: spellSeed },
  {
    weight: (screen) => (onField(screen) ? 20 : 2),
    plan(paws) {
      const spot = spotOf(paws);
      return [`poke ${spot}`, () => poke(paws, spot)];
    },
  },
  { weight: (screen) => (screen === 'building' ? 25 : 2), plan: pokes },
  { weight: (screen) => (onField(screen) ? 6 : 1), plan: drag },
  { weight: always(1.5), plan: wheel },
  { weight: always(1.5), plan: resize },
  { weight: always(1), plan: blur },
  {
    weight: (screen) => (isFight(screen) || screen === 'replay' ? 8 : 1),
    plan({ game, random }) {
      const ticks = between(random, 1, seconds(5));
      return [`wait ${ticks} ticks`, () => game.step(ticks)];
    },
  },
  { weight: (screen) => (isFight(screen) ? 8 : 0), plan: ({ game }) => ['wait for the end', () => neglect(game)] },
  { weight: always(1), plan: ({ game }) => ['drop the last saved file', () => dropFile(game.page)] },
  { weight: always(2), plan: ({ game }) => ['draw', () => game.draw()] },
  { weight: always(0.25), plan: ({ game }) => ['reload', () => game.page.reload().then(() => game.loaded())] },
];
