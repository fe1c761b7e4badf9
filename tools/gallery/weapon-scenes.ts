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

/** Whether a tick would do for a picture. It is asked of every tick in turn. */
type Moment = (game: Game) => boolean;

/** Some seconds after an event. */
function after(type: WeaponEvent['type'], delay: number): Moment {
  const ticks = new Set<number>();
  return ({ tick, events }) => {
    if (events.some((event) => event.type === type)) ticks.add(tick);
    return ticks.has(tick - seconds(delay));
  };
}

/** Of a moment's ticks as the bot plays, the one with most to see from player one's tank. */
function bestTick(twin: Game, moment: Moment): number {
  const game = structuredClone(twin);
  const commands = isSiege(game) ? seatSiegeBots(game, 'skilled') : seatBots(game, 'skilled');
  let best = { tick: 0, interest: -Infinity };
  while (!isOver(game) && game.tick < seconds(SEARCHED)) {
    if (isSiege(game)) stepSiege(game, commands());
    else step(game, commands());
    const [tank] = game.players;
    if (!moment(game) || tank?.status !== 'active' || isOver(game)) continue;
    const near = (isSiege(game) ? game.raiders : game.enemies).filter((foe) => distance(foe, tank) < 9);
    const room = Math.min(5, ...near.map((foe) => distance(foe, tank)));
    const sights = Math.min(5, near.length) + Math.min(3, near.filter(({ hack }) => hack).length);
    const interest = sights + room + (game.arsenal?.shots.length ? 5 : 0);
    if (interest > best.interest) best = { tick: game.tick, interest };
  }
  if (best.tick === 0) throw new Error("The bot's game has no such moment");
  return best.tick;
}

/** A first frame is drawn, from which the picture knows where the muzzle is. */
const reach =
  (moment: Moment): Act =>
  async (driver, twin) => {
    const best = bestTick(twin, moment);
    await driver.draw();
    await driver.fastForward(twin, ({ tick }) => tick === best);
  };

const nearCrate: Moment = ({ arsenal, players: [tank] }) =>
  !!arsenal?.crates.some((crate) => tank && Math.abs(distance(crate, tank) - 4) < 0.5);

const siege = (weapon: WeaponId, moment: Moment, ...keys: string[]): Scene => ({
  query: `mode=siege&stage=meadow&weapon=${weapon}`,
  progress: ARMED,
  act: inTurn(start, press(...keys), reach(moment)),
});
const chase = (weapon: WeaponId, moment: Moment): Scene => siege(weapon, moment, 'KeyC');
const endless = (moment: Moment): Scene => ({ query: 'mode=endless&arsenal=on', act: inTurn(start, reach(moment)) });

export const WEAPON_SCENES: Record<string, Scene> = {
  ...Object.fromEntries(
    WEAPON_IDS.flatMap((id) => [
      [`weapon-${id}`, chase(id, after('weaponFired', SHOWS[id]))],
      [`weapon-${id}-tactical`, siege(id, after('weaponFired', SHOWS[id]))],
    ]),
  ),
  'weapon-stuck-drive': chase('usb_launcher', after('weaponStruck', 0.6)),
  'weapon-kernel-blast': chase('kernel_cannon', after('weaponBurst', 0.15)),
  'weapon-build': chase('supreme_compiler', after('weaponBurst', 0.15)),
  'weapon-turncoat': chase('sql_injector', after('turncoatFired', 0.08)),
  'weapon-infection': chase('malware_scythe', after('infectionSpread', 0.2)),
  'weapon-batted': chase('combat_keyboard', after('shellBatted', 0.08)),
  'weapon-crate': endless(nearCrate),
  'weapon-crate-far': endless(after('crateDropped', 0.5)),
  'weapon-endless': endless(after('weaponFired', 0.1)),
};
