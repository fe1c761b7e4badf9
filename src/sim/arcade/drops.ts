import type { Point } from '../../content/stage';
import { SUPPLY, SUPPLY_KINDS, type SupplyKind } from '../../content/supplies';
import { Terrain } from '../../content/terrain';
import type { Command } from '../command';
import { covers } from '../field';
import { distance, overlap } from '../geometry';
import { remove } from '../lists';
import { pick, shuffled } from '../random';
import { NODE_COUNT, nodeCosts, nodePoint, reaches, routeCosts } from '../routes';
import type { Game } from '../state';
import { campaignOf } from './campaigns';

const hidesOrBlocks = (terrain: Terrain): boolean => terrain !== Terrain.ground && terrain !== Terrain.ice;

/** Free, open ground that a player can get to, outside the ring that a girder rebuilds. */
export function supplySpots(game: Game): Point[] {
  const totals = routeCosts(nodeCosts(game.field, campaignOf(game.setup).supplyToll), game.stage.starts);
  return Array.from({ length: NODE_COUNT }, (_, node) => nodePoint(node)).filter(
    (point) =>
      reaches(totals, point) && !covers(game.field, point, 1, hidesOrBlocks) && !overlap(point, game.beacon, 3),
  );
}

/** All ten kinds come before any comes again, and one that is withheld keeps its place. */
export function drawSupply(game: Game, commands: readonly Command[]): SupplyKind | undefined {
  if (game.deck.length === 0) game.deck = shuffled(game.random, SUPPLY_KINDS);
  const kind = game.deck.findLast((card) => !commands.some(({ withheld }) => withheld?.includes(card)));
  if (kind) remove(game.deck, kind);
  return kind;
}

/** Deals what is owed. */
export function dealSupplies(game: Game, commands: readonly Command[]): void {
  for (; game.owed > 0; game.owed--) {
    const kind = drawSupply(game, commands);
    if (!kind) return;
    drop(game, kind);
  }
}

/** One of the spots, away from the players and from what lies there already if it can be. */
export function dropSpot(game: Game): Point | null {
  const spots = supplySpots(game);
  const taken: Point[] = [...game.players, ...game.supplies, ...(game.arsenal?.crates ?? [])];
  const apart = spots.filter((point) => taken.every((other) => distance(point, other) >= SUPPLY.clearance));
  return spots.length === 0 ? null : pick(game.random, apart.length > 0 ? apart : spots);
}

function drop(game: Game, kind: SupplyKind): void {
  const at = dropSpot(game);
  if (!at) return;
  game.supplies.push({ id: game.nextId++, kind, x: at.x, y: at.y, life: SUPPLY.life });
  game.events.push({ type: 'supplyDropped', at, kind });
}
