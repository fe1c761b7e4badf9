import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SiegeStageId } from '../../../content/siege/names';
import { layOut } from '../../../sim/siege/layout';
import { Preview } from '../../parts/preview';

export function StageChart({ stage }: { stage: SiegeStageId }): VNode {
  return <Preview stage={useMemo(() => layOut(stage), [stage])} />;
}
