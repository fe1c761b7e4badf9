import type { VNode } from 'preact';
import { ENEMY_KINDS } from '../../content/enemies';
import { waveOrder } from '../../sim/arcade/arrivals';
import { isSameStage } from '../../sim/stages/notation';
import { Portrait } from '../parts/portrait';
import { t } from '../text/translate';
import { Warnings } from './advice';
import { type Dialog, useBench } from './bench';
import { Glyph } from './glyph';
import { Action, BiomeChoice, Chart } from './parts';
import { word } from './text/word';

/** The stage as a whole: its name, biome, wave and warnings, and where it can go. */
export function Papers(): VNode {
  const { bench, workshop, saved } = useBench();
  const stage = bench.stage.value;
  const order = waveOrder(stage.wave);
  const shelved = saved.value.some((other) => other.name === stage.name && isSameStage(other, stage));
  const opens = (dialog: Dialog) => (): void => {
    workshop.dialog.value = dialog;
  };
  return (
    <section class="bench-papers plate" data-shelved={shelved} aria-label={t('construction.title')}>
      <header>
        <Action glyph="back" label={t('action.quit')} onClick={() => workshop.leave()} />
        <h1>{t('construction.title')}</h1>
      </header>
      <button type="button" class="bench-card" title={word('details.title')} onClick={opens('details')}>
        <Chart stage={stage} />
        <span>
          <b dir="auto">{stage.name}</b>
          <span class="small">{word(shelved ? 'isSaved' : 'isDraft')}</span>
        </span>
        <Glyph name="edit" />
      </button>
      <div class="bench-files">
        <Action glyph="new" label={word('new.button')} onClick={opens('new')} />
        <Action glyph="saved" label={word('saved.button')} onClick={opens('saved')} />
        <Action glyph="save" label={word('save')} onClick={() => workshop.save()} />
        <Action glyph="share" label={word('share.title')} onClick={opens('share')} />
      </div>
      <div class="bench-particulars">
        <h2>{word('biome')}</h2>
        <BiomeChoice />
        <h2>{word('wave')}</h2>
        <button
          type="button"
          class="bench-wave"
          aria-label={word('changeWave')}
          title={word('changeWave')}
          onClick={opens('details')}
        >
          {ENEMY_KINDS.map((kind) => (
            <span key={kind}>
              <Portrait of={kind} />
              {order.filter((other) => other === kind).length}
            </span>
          ))}
        </button>
      </div>
      <Warnings />
    </section>
  );
}
