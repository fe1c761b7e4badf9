import { tankDef } from '../../../src/sim/siege/commander';
import { createArsenal } from '../../../src/sim/weapons/mount';
import { arena } from '../arena';
import { run, yard } from '../siege/yard';

export const PULL = { direction: null, fire: false, weapon: true };

const OPEN = `
  .............
  G...........E
  .............
  .............
  1............
  .............
  .............
  ............2`;

/** A siege with an armed tank, which faces east. On the open plan it stands at (1, 9). */
export function firingRange(weapon, drawing = OPEN) {
  const siege = yard(drawing, { weapons: [weapon] });
  const [tank] = siege.players;
  tank.facing = 'east';
  tank.effects.umbrella = 0;
  /** What a raider has lost, in shells of the tank's gun. */
  const shells = ({ health, fullHealth }) => Math.round(((fullHealth - health) / tankDef(siege).damage) * 100) / 100;
  return { siege, tank, mount: siege.arsenal.mounts[0], shells };
}

/** Taps the trigger, and waits. */
export function useOnce(siege, seconds) {
  return [...run(siege, 0, PULL), ...run(siege, seconds)];
}

/** An arena of the campaign with Arsenal on, and player one armed. */
export function armedArena(weapon, drawing, options = {}) {
  const scene = arena(drawing, { mode: 'endless', arsenal: true, ...options });
  scene.game.arsenal = createArsenal(scene.game.players.map(({ seat }) => (seat === 0 ? weapon : null)));
  return scene;
}
