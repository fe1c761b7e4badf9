import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Stage } from '../../content/stage';
import { createField } from '../../sim/field';
import { paintChart } from './chart';

export function Preview({ stage }: { stage: Stage }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintChart(canvas.current, createField(stage.rows), stage.biome);
  }, [stage]);
  return <canvas class="chart" ref={canvas} />;
}
