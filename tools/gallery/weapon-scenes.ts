import { seatBots } from '../../src/bots';
import { seatSiegeBots } from '../../src/bots/siege';
import { seconds } from '../../src/content/time';
import { WEAPON_IDS, type WeaponId } from '../../src/content/weapons/names';
import { distance } from '../../src/sim/geometry';
import { isSiege } from '../../src/sim/siege/state';
import { stepSiege } from '../../src/sim/siege/step';
import type { Game } from '../../src/sim/state';
import { isOver, step } from '../../src/sim/step';
import type { WeaponEvent } from '../../src/sim/weapons/events';
import { type Act, inTurn, press, start } from './acts';
import type { Scene } from './scenes';

const ARMED = { weapons: [...WEAPON_IDS], taught: true };
/** Seconds of a game that are searched for a picture. */
const SEARCHED = 100;

/** Seconds after a hit at which a weapon shows best. */
const SHOWS: Record<WeaponId, number> = {
  bit_pistol: 0.08,
  combat_keyboard: 0.08,
  usb_launcher: 0.2,
  debug_hammer: 0.14,
  ddos_shotgun: 0.1,
  fiber_optic_laser: 0.08,
  packet_machine_gun: 0.1,
  sql_injector: 0.14,
  kernel_cannon: 0.25,
  malware_scythe: 0.1,
  supreme_compiler: 0.13,
  formatter_9000: 0.16,
};

/** The tick of an event with the most enemies at a fair distance from player one, as the bot plays. */
function bestTick(twin: Game, type: WeaponEvent['type']): number {
  const game = structuredClone(twin);
  const commands = isSiege(game) ? seatSiegeBots(game, 'skilled') : seatBots(game, 'skilled');
  let best = { tick: 0, interest: -1 };
  while (!isOver(game) && game.tick < seconds(SEARCHED)) {
    if (isSiege(game)) stepSiege(game, commands());
    else step(game, commands());
    const [tank] = game.players;
    const event = game.events.find((own) => own.type === type);
    if (!tank || !event || isOver(game)) continue;
    const gaps = (isSiege(game) ? game.raiders : game.enemies).map((foe) => distance(foe, tank));
    const near = Math.min(6, gaps.filter((gap) => gap < 9).length);
    const interest =
      20 + near + Math.min(5, ...gaps) - distance(event.at, tank) / 3 - (tank.facing === 'south' ? 3 : 0);
    if (interest > best.interest) best = { tick: game.tick, interest };
  }
  if (best.tick === 0) throw new Error(`The bot's game has no ${type}`);
  return best.tick;
}

/** Plays to some seconds after the best event of a type. A frame is drawn just before, as it would be in play. */
const after =
  (type: WeaponEvent['type'], delay: number): Act =>
  async (driver, twin) => {
    const best = bestTick(twin, type);
    await driver.fastForward(twin, ({ tick }) => tick === best - 1);
    await driver.draw();
    await driver.fastForward(twin, ({ tick }) => tick === best + seconds(delay));
  };

const siege = (weapon: string, act: Act): Scene => ({
  query: `mode=siege&stage=meadow&weapon=${weapon}`,
  progress: ARMED,
  act: inTurn(start, act),
});
const chase = (act: Act): Act => inTurn(press('KeyC'), act);
const endless = (act: Act): Scene => ({ query: 'mode=endless&arsenal=on', act: inTurn(start, act) });

export const WEAPON_SCENES: Record<string, Scene> = {
  ...Object.fromEntries(
    WEAPON_IDS.flatMap((id) => [
      [`weapon-${id}`, siege(id, chase(after('weaponFired', SHOWS[id])))],
      [`weapon-${id}-tactical`, siege(id, after('weaponFired', SHOWS[id]))],
    ]),
  ),
  'weapon-stuck-drive': siege('usb_launcher', chase(after('weaponStruck', 0.6))),
  'weapon-kernel-blast': siege('kernel_cannon', chase(after('weaponBurst', 0.15))),
  'weapon-build': siege('supreme_compiler', chase(after('weaponBurst', 0.15))),
  'weapon-turncoat': siege('sql_injector', chase(after('turncoatFired', 0.08))),
  'weapon-infection': siege('malware_scythe', chase(after('infectionSpread', 0.2))),
  'weapon-batted': siege('combat_keyboard', chase(after('shellBatted', 0.08))),
  'weapon-crate': endless(after('crateTaken', -0.8)),
  'weapon-crate-far': endless(after('crateDropped', 0.5)),
  'weapon-endless': endless(after('weaponFired', 0.1)),
};
