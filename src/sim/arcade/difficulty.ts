import { type Ramp, WAVE } from '../../content/rules';

export function rampAt({ first, last }: Ramp, stage: number): number {
  return first + ((last - first) * (Math.min(stage, WAVE.hardestStage) - 1)) / (WAVE.hardestStage - 1);
}
