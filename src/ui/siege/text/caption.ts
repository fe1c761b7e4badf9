import type { Siege } from '../../../sim/siege/state';
import { say } from './say';

export function captionOf({ stageId, tier }: Pick<Siege, 'stageId' | 'tier'>): string {
  return `${say(`stage.${stageId}.name`)} · ${say(`tier.${tier}`)}`;
}
