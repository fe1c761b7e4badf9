import { RAIDERS } from '../../content/siege/raiders';
import { SIEGE_BEACON, TIERS, WAVES } from '../../content/siege/rules';
import { spot } from '../events';
import { cycle, remove } from '../lists';
import { mendBeacon } from './beacon';
import { bonusOf } from './commander';
import { curveAt } from './curve';
import { marchingOrder } from './musters';
import { addRaider } from './raiders';
import type { RunningWave, Siege } from './state';

export function hasNextWave({ tier, wave }: Siege): boolean {
  return TIERS[tier].endless || wave < TIERS[tier].waves;
}

export function canCall(siege: Siege): boolean {
  return hasNextWave(siege) && siege.running.length < WAVES.mostRunning;
}

/** Scrap for calling the next wave now: all of the bonus while one runs, and less as the countdown goes. */
export function earlyBonus({ wave, countdown }: Siege): number {
  return Math.round(curveAt(WAVES.pay, wave + 1) * WAVES.earlyBonus * Math.min(1, countdown / WAVES.between));
}

export function beginWave(siege: Siege, bonus: number): void {
  const wave = ++siege.wave;
  siege.phase = 'playing';
  siege.scrap += bonus;
  siege.countdown = WAVES.between;
  siege.running.push({ number: wave, queue: marchingOrder(siege, wave).reverse(), wait: 0, alive: 0 });
  siege.news.push({ type: 'waveBegan', at: spot(siege.beacon), wave, bonus });
}

/** Starts the next wave when its time comes, and lets each running one out of the gates in turn. */
export function sendWaves(siege: Siege): void {
  if (siege.running.length === 0 && hasNextWave(siege) && --siege.countdown === 0) beginWave(siege, 0);
  for (const wave of siege.running) {
    if (wave.wait > 0) wave.wait--;
    if (wave.wait > 0 || siege.raiders.length >= WAVES.mostRaiders) continue;
    const kind = wave.queue.pop();
    if (!kind) continue;
    addRaider(siege, kind, cycle(siege.stage.gates, siege.sent++), wave.number);
    wave.wait = RAIDERS[kind].gap;
  }
}

const isSpent = ({ queue, alive }: RunningWave): boolean => queue.length + alive === 0;

/** Pays for each wave that has nothing left, and awards the medal once all up to its wave are cleared. */
export function settleWaves(siege: Siege): void {
  if (siege.health === 0 || !siege.running.some(isSpent)) return;
  const at = spot(siege.beacon);
  for (const wave of siege.running.filter(isSpent)) {
    const scrap = Math.round(curveAt(WAVES.pay, wave.number));
    remove(siege.running, wave);
    siege.scrap += scrap;
    if (wave.number % SIEGE_BEACON.oilEvery === 0) mendBeacon(siege, bonusOf(siege, 'lamp-oil'));
    for (const crew of siege.crews) crew.armour = 1;
    siege.news.push({ type: 'waveCleared', at, wave: wave.number, scrap });
  }
  const { waves, medal } = TIERS[siege.tier];
  const before = siege.cleared;
  siege.cleared = (siege.running[0]?.number ?? siege.wave + 1) - 1;
  if (before < waves && siege.cleared >= waves) siege.news.push({ type: 'medalEarned', at, medal });
}
