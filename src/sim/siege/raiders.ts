import { BOSS_KINDS, type BossKind, type RaiderKind } from '../../content/siege/names';
import { ABILITIES, RAIDERS, TRAIT_RULES, type Trait } from '../../content/siege/raiders';
import { GUNNERY, WAVES } from '../../content/siege/rules';
import type { Point } from '../../content/stage';
import { spot } from '../events';
import { fraction } from '../random';
import { isReeling, isTurned } from '../weapons/hacks';
import { healthFactor } from './musters';
import { plotAt } from './plots';
import type { Ailment, Raider, Siege } from './state';

export function has({ kind }: Raider, trait: Trait): boolean {
  return RAIDERS[kind].traits.includes(trait);
}

export function isBoss(kind: RaiderKind): kind is BossKind {
  return (BOSS_KINDS as readonly RaiderKind[]).includes(kind);
}

/** A boss that stands still, while its omen ripens. */
export function isWarning({ omens }: Siege, { id }: Raider): boolean {
  return omens.some(({ boss }) => boss === id);
}

/** The share that it feels of whatever goes by a share of its speed or its hit points. */
export function feels(raider: Raider): number {
  return has(raider, 'boss') ? TRAIT_RULES.bossFeels : 1;
}

export function within(a: Point, b: Point, tiles: number): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return x * x + y * y <= tiles * tiles;
}

/** Alive, and not turned to our side. */
export function isHostile(raider: Raider): boolean {
  return raider.health > 0 && !isTurned(raider);
}

/** It takes its part in the raid: it marches, shoots and mends. */
export function isRaiding(raider: Raider): boolean {
  return isHostile(raider) && !isReeling(raider);
}

export function raidersWithin({ raiders }: Siege, centre: Point, tiles: number): Raider[] {
  return raiders.filter((raider) => within(raider, centre, tiles) && isHostile(raider));
}

/** Hits that a new shield soaks up in a wave. */
export function fullShield(wave: number): number {
  return TRAIT_RULES.shield + Math.floor(TRAIT_RULES.shieldAWave * (wave - 1));
}

const well = (): Ailment => ({ ticks: 0, strength: 0, by: -1 });

export function addRaider(siege: Siege, kind: RaiderKind, at: Point, wave: number): Raider {
  const { health, traits } = RAIDERS[kind];
  const fullHealth = health * healthFactor(siege.stageId, wave);
  const side = (): number => (isBoss(kind) ? 0 : 2 * fraction(siege.random) - 1);
  const raider: Raider = {
    id: siege.nextId++,
    kind,
    wave,
    x: at.x,
    y: at.y,
    health: fullHealth,
    fullHealth,
    shield: traits.includes('shielded') ? fullShield(wave) : 0,
    earns: true,
    heading: { x: 0, y: 1 },
    from: plotAt(at),
    to: plotAt(at),
    goal: spot(at),
    lane: { x: side(), y: side() },
    remaining: 0,
    reload: Math.floor(fraction(siege.random) * GUNNERY.reload),
    rest: isBoss(kind) ? ABILITIES[kind].rest : TRAIT_RULES.repair.interval,
    charging: 0,
    slow: well(),
    burn: well(),
    poison: well(),
    weakness: 0,
    setbacks: 0,
    salesSeen: siege.sales,
    climbing: false,
  };
  siege.raiders.push(raider);
  countInWave(siege, wave, 1);
  siege.news.push(
    isBoss(kind) ? { type: 'bossArrived', at: spot(at), kind } : { type: 'raiderArrived', at: spot(at), kind },
  );
  return raider;
}

/** Lets mites out of a raider, as far as the field has room. They take up its way, and its grudge. */
export function releaseMites(siege: Siege, parent: Raider, count: number, earns: boolean): void {
  for (let i = 0; i < count && siege.raiders.length < WAVES.mostRaiders; i++) {
    const { remaining, setbacks, climbing } = parent;
    Object.assign(addRaider(siege, 'mite', parent, parent.wave), { remaining, setbacks, climbing, earns });
  }
}

/** Takes those that are gone off the list. Until then systems may go through it, whatever they destroy. */
export function clearWrecks(siege: Siege): void {
  let kept = 0;
  for (const raider of siege.raiders) {
    if (raider.health > 0) siege.raiders[kept++] = raider;
    else countInWave(siege, raider.wave, -1);
  }
  siege.raiders.length = kept;
}

function countInWave({ running }: Siege, wave: number, change: number): void {
  const own = running.find(({ number }) => number === wave);
  if (own) own.alive += change;
}
