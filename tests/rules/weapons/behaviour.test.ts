import { describe, expect, test } from 'vitest';
import { WEAPON_IDS } from '../../../src/content/weapons/names';
import { KNACKS, WEAPONS } from '../../../src/content/weapons/weapons';
import { terrainAt } from '../../../src/sim/field';
import { wound } from '../../../src/sim/siege/harm';
import { speedOf } from '../../../src/sim/siege/march';
import { incoming, ofType, picture, play, tap } from '../arena';
import { dummy, lost, run, tower } from '../siege/yard';
import { armedArena, firingRange, PULL, useOnce } from './range';

const power = (weapon) => WEAPONS[weapon].power;
/** The tank's row, with a wall of this letter in its third plot: from x = 4 to 6. */
const walled = (letter) =>
  `G...........E ............. ............. ............. 1.${letter}.......... ............2`;

describe('the pistol', () => {
  test('hits the first in its line, exactly, and nothing beside it', () => {
    const { siege, shells } = firingRange('bit_pistol');
    const raiders = [dummy(siege, 8, 10), dummy(siege, 14, 9), dummy(siege, 16, 9)];
    useOnce(siege, 1);
    expect(raiders.map(shells)).toEqual([0, power('bit_pistol'), 0]);
  });

  test('reloads after eight', () => {
    const moves = ofType(run(firingRange('bit_pistol').siege, 4.5, PULL), 'weaponMoved');
    expect(moves.map(({ state }) => state).slice(0, 10)).toEqual([...Array(8).fill('fire'), 'reload', 'fire']);
  });
});

describe('the keyboard', () => {
  test('knocks back those before it, and not those behind', () => {
    const { siege, tank, shells } = firingRange('combat_keyboard');
    tank.x = 7;
    const [before, behind] = [dummy(siege, 9, 9), dummy(siege, 5, 9)];
    useOnce(siege, 1);
    expect(before.x).toBeCloseTo(9 + KNACKS.combat_keyboard.knock);
    expect([shells(before), shells(behind), behind.x]).toEqual([power('combat_keyboard'), 0, 5]);
  });

  test('never knocks a raider into a wall, and moves a boss less', () => {
    const { siege } = firingRange('combat_keyboard', walled('S'));
    const raider = dummy(siege, 3, 9);
    useOnce(siege, 1);
    expect(raider.x).toBeLessThan(4 - 0.5);

    const open = firingRange('combat_keyboard').siege;
    const boss = dummy(open, 3, 9, 'douser');
    useOnce(open, 1);
    expect(boss.x).toBeCloseTo(3.8, 1);
  });

  test("bats a shell back, which then destroys an enemy for the batter's score", () => {
    const { game, player } = armedArena('combat_keyboard', '11........ss 11........ss');
    incoming(game, 6, 1, 'west');
    const events = [...tap(game, PULL), ...play(game, 1.5)];
    expect(ofType(events, 'shellBatted')).toHaveLength(1);
    expect([player.status, game.enemies.length, player.kills.scrapper]).toEqual(['active', 0, 1]);
  });
});

test('a drive sticks, rides its host, and then bursts on all round it', () => {
  const { siege, shells } = firingRange('usb_launcher');
  const [host, left, met] = [dummy(siege, 6, 9), dummy(siege, 6, 10.5), dummy(siege, 13, 13)];
  useOnce(siege, 0.6);
  expect([siege.arsenal.charges[0].host, shells(host)]).toEqual([host.id, 0]);
  Object.assign(host, { x: 12, y: 13 });
  run(siege, 1.2);
  expect([host, left, met].map(shells)).toEqual([power('usb_launcher'), 0, power('usb_launcher')]);
});

describe('the hammer', () => {
  test('stuns for a while', () => {
    const { siege, shells } = firingRange('debug_hammer');
    const raider = dummy(siege, 3.5, 9);
    useOnce(siege, 0.5);
    expect([shells(raider), speedOf(raider)]).toEqual([power('debug_hammer'), 0]);
    run(siege, 1.2);
    expect(speedOf(raider)).toBe(2);
  });

  test('breaks brick, and leaves steel', () => {
    const { game } = armedArena('debug_hammer', '11BSBB 11BBBB');
    play(game, 0.5, PULL);
    expect(picture(game, 6, 2)).toEqual(['...S.B', '.....B']);
  });

  test('leaves the wall under a tower', () => {
    const drawing = 'G...........E ............. ............. ............. 1B........... ............2';
    const [bare, built] = [firingRange('debug_hammer', drawing).siege, firingRange('debug_hammer', drawing).siege];
    tower(built, 'cannon', 1, 4);
    for (const siege of [bare, built]) useOnce(siege, 1);
    expect([bare, built].map(({ field }) => terrainAt(field, { x: 2.2, y: 9 }))).toEqual(['.', 'B']);
  });
});

test('the shotgun hits and slows all in its cone', () => {
  const { siege, shells } = firingRange('ddos_shotgun');
  const raiders = [dummy(siege, 4, 9), dummy(siege, 5, 11), dummy(siege, 3, 12), dummy(siege, 9, 9)];
  useOnce(siege, 0.5);
  expect(raiders.map(shells)).toEqual([power('ddos_shotgun'), power('ddos_shotgun'), 0, 0]);
  expect(raiders.map(speedOf)).toEqual([1, 1, 2, 2]);
  run(siege, 2.5);
  expect(raiders.map(speedOf)).toEqual([2, 2, 2, 2]);
});

test('the laser charges, and then pierces all in its line as far as a wall', () => {
  const { siege, shells } = firingRange('fiber_optic_laser');
  const raiders = [4, 9, 18, 22].map((x) => dummy(siege, x, 9));
  useOnce(siege, 0.7);
  expect(raiders.map(shells)).toEqual([0, 0, 0, 0]);
  run(siege, 0.2);
  expect(raiders.map(shells)).toEqual([...Array(3).fill(power('fiber_optic_laser')), 0]);

  const behind = firingRange('fiber_optic_laser', walled('B')).siege;
  const hidden = dummy(behind, 8, 9);
  useOnce(behind, 1);
  expect(lost(hidden)).toBe(0);
});

test('the machine gun fires while held, strips a shield, and reloads when it is empty', () => {
  const { siege, mount, shells } = firingRange('packet_machine_gun');
  const parasol = dummy(siege, 5, 9, 'parasol');
  expect(ofType(run(siege, 3.5, PULL), 'weaponFired')).toHaveLength(24);
  expect([mount.state, parasol.shield]).toEqual(['reload', 0]);
  expect(shells(parasol)).toBeCloseTo((24 - 8) * power('packet_machine_gun'));
});

describe('the injector', () => {
  test('turns a raider, which stops, is left alone, shoots its own, and then turns back', () => {
    const { siege } = firingRange('sql_injector');
    const [turned, other] = [dummy(siege, 5, 9), dummy(siege, 8, 13)];
    useOnce(siege, 0.5);
    run(siege, 3, { direction: null, fire: true });
    expect([speedOf(turned), lost(turned)]).toEqual([0, 0]);
    expect(lost(other)).toBeGreaterThan(0);
    expect(siege.crews[0].dealt).toBeCloseTo(lost(other));
    run(siege, 3);
    expect(speedOf(turned)).toBe(2);
    expect(ofType(useOnce(siege, 1), 'enemyTurned')).toEqual([]);
  });

  test('only wounds a boss', () => {
    const { siege, shells } = firingRange('sql_injector');
    const boss = dummy(siege, 6, 9, 'douser');
    expect(ofType(useOnce(siege, 1), 'enemyTurned')).toEqual([]);
    expect(shells(boss)).toBe(power('sql_injector'));
  });

  test('in the campaign, a turncoat destroys an enemy for the player', () => {
    const { game, player } = armedArena('sql_injector', '11..aa..ss 11..aa..ss');
    tap(game, PULL);
    play(game, 3);
    expect([game.enemies.map(({ kind, hits }) => [kind, hits]), player.kills.scrapper]).toEqual([[['anvil', 4]], 1]);
  });
});

test('the kernel cannon charges, and its blast takes all round the hit', () => {
  const { siege, shells } = firingRange('kernel_cannon');
  const raiders = [dummy(siege, 8, 9), dummy(siege, 8, 11.5), dummy(siege, 13, 9)];
  useOnce(siege, 0.8);
  expect(siege.arsenal.shots).toEqual([]);
  run(siege, 1);
  expect(raiders.map(shells)).toEqual([power('kernel_cannon'), power('kernel_cannon'), 0]);
});

test("the scythe's infection gnaws past a shield, and spreads on death, whoever kills", () => {
  const { siege, shells } = firingRange('malware_scythe');
  const [host, near, far] = [dummy(siege, 4, 9), dummy(siege, 6, 9, 'parasol'), dummy(siege, 9, 9)];
  useOnce(siege, 1);
  expect(shells(host)).toBeCloseTo(power('malware_scythe') + KNACKS.malware_scythe.bite);
  expect(shells(near)).toBe(0);
  wound(siege, host, 1e6, -1);
  run(siege, 6);
  expect([shells(near), near.shield, shells(far)]).toEqual([8 * KNACKS.malware_scythe.bite, 8, 0]);
});

describe('the compiler', () => {
  test('builds three bursts into one wider blast', () => {
    const { siege, shells } = firingRange('supreme_compiler');
    const [struck, aside] = [dummy(siege, 8, 9), dummy(siege, 7.5, 11.5)];
    expect(ofType(useOnce(siege, 2), 'weaponBurst')).toHaveLength(1);
    expect(shells(struck)).toBeCloseTo(5 * power('supreme_compiler'));
    expect(shells(aside)).toBeCloseTo(3 * power('supreme_compiler'));
  });

  test('builds nothing from bursts that land apart', () => {
    const { siege, tank } = firingRange('supreme_compiler');
    useOnce(siege, 0.85);
    tank.facing = 'north';
    const events = run(siege, 3);
    expect([ofType(events, 'weaponStruck').length, ofType(events, 'weaponBurst').length]).toEqual([3, 0]);
    expect(siege.arsenal.charges).toEqual([]);
  });
});

test('the formatter wipes its lane of enemies, brick and shells, as far as steel', () => {
  const { game, player } = armedArena('formatter_9000', '11BBaa..ssSSkk 11BBaa..ssSSkk ..BB');
  incoming(game, 7, 1, 'west', 0.1);
  tap(game, PULL);
  play(game, 1.5);
  expect([game.enemies.map(({ kind }) => kind), game.shells, player.status]).toEqual([['skitter'], [], 'active']);
  expect(picture(game, 12, 3)).toEqual(['..........SS', '..........SS', '..BB........']);
});

test.each(WEAPON_IDS)('%s hurts neither a partner nor the beacon', (weapon) => {
  const { game, player, partner } = armedArena(weapon, '1122 1122');
  Object.assign(player, { x: 9, y: 25 });
  Object.assign(partner, { x: 9, y: 23 });
  play(game, 4, PULL);
  player.facing = 'north';
  play(game, 14, PULL);
  expect([partner.status, partner.stun, player.status, game.beacon.lamps]).toEqual(['active', 0, 'active', 3]);
});
