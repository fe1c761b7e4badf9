import { TIERS } from '../../content/siege/rules';
import { returnPlayers } from '../arcade/players';
import { clashShells } from '../arcade/shells';
import type { Command } from '../command';
import { spot } from '../events';
import { isOver } from '../step';
import { ceaseFire } from '../weapons/mount';
import { stepWeapons } from '../weapons/step';
import { repairRaiders, sufferAilments } from './ailments';
import { commandBosses } from './bosses';
import { siegeFront } from './front';
import { harryTanks } from './gunnery';
import { hooksOf } from './hooks';
import { march } from './march';
import { flyMissiles } from './missiles';
import { obey } from './orders';
import { clearWrecks } from './raiders';
import { flyShells } from './shells';
import type { Siege } from './state';
import { collectSupplies, dropSupplies } from './supplies';
import { driveTanks } from './tanks';
import { fireTowers } from './towers';
import { sendWaves, settleWaves } from './waves';

/** Advances a siege by one tick. What happened is left in its `events` and `news`. */
export function stepSiege(siege: Siege, commands: readonly Command[]): void {
  siege.events.length = siege.news.length = 0;
  if (isOver(siege)) return;
  // Before any time passes, so that an order does the same here as between ticks.
  for (const { orders } of commands) for (const order of orders ?? []) obey(siege, order);
  countDown(siege);
  hooksOf(siege).tick?.(siege);
  returnPlayers(siege);
  sendWaves(siege);
  driveTanks(siege, commands);
  commandBosses(siege);
  march(siege);
  harryTanks(siege);
  repairRaiders(siege);
  // All that hurts raiders comes after they have moved.
  fireTowers(siege);
  flyMissiles(siege);
  stepWeapons(siegeFront(siege), commands);
  clashShells(siege);
  flyShells(siege);
  sufferAilments(siege);
  dropSupplies(siege, commands);
  collectSupplies(siege);
  clearWrecks(siege);
  settleWaves(siege);
  judge(siege);
}

function countDown(siege: Siege): void {
  const { effects, beacon } = siege;
  if (siege.tick++ === 0) siege.events.push({ type: 'opened', at: spot(beacon) });
  if (effects.bell > 0) effects.bell--;
  if (effects.girder > 0) effects.girder--;
  if (beacon.alarm > 0) beacon.alarm--;
}

function judge(siege: Siege): void {
  const { waves, endless } = TIERS[siege.tier];
  if (siege.health === 0) siege.phase = 'lost';
  else if (!endless && siege.cleared === waves) siege.phase = 'won';
  else return;
  siege.shells.length = siege.missiles.length = siege.omens.length = 0;
  ceaseFire(siege.arsenal);
  siege.events.push({ type: siege.phase, at: spot(siege.beacon) });
}
