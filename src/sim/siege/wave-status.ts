import { TICKS_PER_SECOND } from '../../content/time';
import type { RunningWave, Siege } from './state';

export interface WaveStatus {
  /** What is left of the newest running wave, or, with none, the whole seconds to the next. */
  line: { wave: number; left: number } | { wave: number; seconds: number };
  /** Only while several waves run: how many do, and what is left of them all. */
  several: { waves: number; left: number } | null;
}

const leftOf = ({ queue, alive }: RunningWave): number => queue.length + alive;

export function raidersLeft({ running }: Pick<Siege, 'running'>): number {
  return running.reduce((sum, wave) => sum + leftOf(wave), 0);
}

export function waveStatus({ running, wave, countdown }: Pick<Siege, 'running' | 'wave' | 'countdown'>): WaveStatus {
  const active = running.at(-1);
  return {
    line: active
      ? { wave: active.number, left: leftOf(active) }
      : { wave: wave + 1, seconds: Math.ceil(countdown / TICKS_PER_SECOND) },
    several: running.length > 1 ? { waves: running.length, left: raidersLeft({ running }) } : null,
  };
}
