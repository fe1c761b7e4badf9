import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ENEMY_KINDS, type EnemyKind } from '../../../content/enemies';
import { waveOrder } from '../../../sim/arcade/arrivals';
import { waveOf } from '../../../sim/construction/edits';
import { Button, useFocus } from '../../parts/buttons';
import { Portrait } from '../../parts/portrait';
import { t } from '../../text/translate';
import { useBench } from '../bench';
import { BenchDialog, BiomeChoice } from '../parts';
import { word } from '../text/word';
import { NameField } from './name-field';

/** The wave is painted like the field: a kind is taken in hand, and put in its places. The wave's own button opens on it. */
function WaveTable(): VNode {
  const { bench } = useBench();
  const [held, setHeld] = useState<EnemyKind>('skitter');
  const [leads] = useState(() => document.activeElement?.matches('.bench-wave'));
  const heldButton = useFocus();
  const order = waveOrder(bench.stage.value.wave);
  const nameOf = (kind: EnemyKind): string => t(`enemy.${kind}`);
  return (
    <>
      <p class="small">{word('details.aboutWave')}</p>
      <div class="bench-kinds">
        {ENEMY_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="bench-tool"
            ref={leads && kind === held ? heldButton : null}
            aria-pressed={kind === held}
            onClick={() => setHeld(kind)}
          >
            <Portrait of={kind} />
            <span>{nameOf(kind)}</span>
            <b>{order.filter((other) => other === kind).length}</b>
          </button>
        ))}
      </div>
      <ol class="bench-order">
        {order.map((kind, place) => (
          <li key={place}>
            <button
              type="button"
              aria-label={`${place + 1}: ${nameOf(kind)}`}
              title={nameOf(kind)}
              onClick={() => bench.change({ wave: waveOf(order.with(place, held)) })}
            >
              <Portrait of={kind} />
              <span>{place + 1}</span>
            </button>
          </li>
        ))}
      </ol>
      <Button onClick={() => bench.change({ wave: waveOf(order.map(() => held)) })}>
        {word('details.fill', { kind: nameOf(held) })}
      </Button>
    </>
  );
}

export function Details(): VNode {
  const { bench, workshop } = useBench();
  return (
    <BenchDialog name="details">
      <div class="bench-pair">
        <div>
          <h2>{word('details.name')}</h2>
          <NameField
            name={bench.stage.value.name}
            onName={(name) => bench.change({ name })}
            onEnter={() => workshop.close()}
          />
        </div>
        <div>
          <h2>{word('biome')}</h2>
          <BiomeChoice />
        </div>
      </div>
      <h2>{word('wave')}</h2>
      <WaveTable />
    </BenchDialog>
  );
}
