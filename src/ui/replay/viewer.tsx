import './replay.css';
import './compact.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { EDITIONS } from '../../content/editions';
import { RAIDERS } from '../../content/siege/raiders';
import { enemiesLeft } from '../../sim/arcade/arrivals';
import { isSiege } from '../../sim/siege/state';
import type { Game } from '../../sim/state';
import { type Face, useAnchor, useGame } from '../desk';
import { Effects } from '../hud/effects';
import { Radar } from '../hud/radar';
import { raiderName } from '../siege/text/raider-name';
import { clockOf } from '../text/clock';
import { figure, t } from '../text/translate';
import { useRunName } from '../text/use-daily';
import { Advice } from './advice';
import type { Exits, ViewerDesk } from './desk';
import { tell } from './text/tell';
import { placeOf, verdictOf } from './text/words';
import { Transport } from './transport';

function Gauge({ label, value }: { label: string; value: number }): VNode {
  return (
    <div>
      <dt class="label">{label}</dt>
      <dd>{figure(value)}</dd>
    </div>
  );
}

function Gauges(): VNode {
  const { setup, stage } = useGame((game) => game);
  const siege = setup.mode === 'siege';
  const first = useGame((game) => (isSiege(game) ? game.wave : game.score));
  const second = useGame((game) => (isSiege(game) ? Math.floor(game.scrap) : game.lives));
  const beacon = useGame((game) => (isSiege(game) ? game.health : game.beacon.lamps));
  const left = useGame((game) => (isSiege(game) ? null : enemiesLeft(game)));
  const run = useRunName(setup);
  return (
    <div class="gauges plate">
      <div class="caption">
        <h1 class="label">
          {tell('viewer.title')}
          {setup.players === 2 && ` · ${t(setup.partner ? 'title.bot' : 'title.coop')}`}
        </h1>
        <b>{placeOf(setup, stage)}</b>
        {setup.mode === 'endless' && (
          <p class="small">
            {run} · {t('result.seed', { seed: setup.seed })}
          </p>
        )}
      </div>
      <dl>
        <Gauge label={siege ? tell('viewer.wave') : t('hud.score')} value={first} />
        <Gauge label={siege ? tell('viewer.scrap') : t('hud.lives')} value={second} />
        <Gauge label={t('hud.beacon')} value={beacon} />
        {left !== null && <Gauge label={t('guide.enemies')} value={left} />}
      </dl>
    </div>
  );
}

/** The two oldest bosses on the field. Importing `isBoss` here would split Siege's rules, and add to what it downloads. */
function Bosses(): VNode | null {
  const kindAt = (index: number) => (game: Game) =>
    isSiege(game) && game.raiders.filter(({ kind }) => RAIDERS[kind].traits.includes('boss'))[index]?.kind;
  const kinds = [useGame(kindAt(0)), useGame(kindAt(1))].filter((kind) => !!kind);
  if (kinds.length === 0) return null;
  return (
    <p class="plate reel-boss">
      <span class="label">{tell('viewer.boss')}</span> <b>{kinds.map(raiderName).join(' · ')}</b>
    </p>
  );
}

/** A campaign's radar and supply timers. The overhead camera shows all that the radar would. */
function Instruments({ desk }: { desk: ViewerDesk }): VNode {
  return (
    <div class="instruments">
      {desk.camera.value !== 'tactical' && <Radar />}
      <Effects />
    </div>
  );
}

/** What the viewer must be told: above all, that the replay can't go on as it was recorded. */
function warningOf({ recording, strayed, checked }: ViewerDesk): string | null {
  const otherRules = recording.edition !== EDITIONS[recording.setup.mode];
  if (strayed.value) return tell(otherRules ? 'viewer.rulesDiffer' : 'viewer.strays', { time: clockOf(checked.value) });
  return otherRules ? tell('viewer.otherRules') : null;
}

/** A place can't be shown until all before it has been checked, which takes a while far into a long replay. */
function CatchingUp({ desk: { state, checked, position } }: { desk: ViewerDesk }): VNode | null {
  const percent = useComputed(() =>
    state.value === 'waiting' && checked.value < position.value
      ? Math.floor((100 * checked.value) / position.value)
      : null,
  ).value;
  if (percent === null) return null;
  return (
    <p class="plate catching-up" aria-live="off">
      {tell('viewer.catchingUp', { percent })}
    </p>
  );
}

function Viewer({ desk, exits }: { desk: ViewerDesk; exits: Exits }): VNode {
  const warning = useComputed(() => warningOf(desk)).value;
  const verdict = useGame(verdictOf);
  const brokenOff = desk.state.value === 'finished' && !verdict && !desk.strayed.value;
  return (
    <div class="replay">
      <Gauges />
      {desk.recording.setup.mode !== 'siege' && <Instruments desk={desk} />}
      <div class="reel-clearing" ref={useAnchor('clear')} role="status">
        <CatchingUp desk={desk} />
        {warning && <p class="plate warning">{warning}</p>}
        {brokenOff && <p class="plate">{tell('viewer.brokenOff')}</p>}
        {verdict ? <p class="plate verdict">{verdict}</p> : <Bosses />}
      </div>
      <Transport desk={desk} exits={exits}>
        <Advice free={desk.camera.value === 'free'} />
      </Transport>
    </div>
  );
}

export function viewerFace(desk: ViewerDesk, exits: Exits): Face {
  return {
    Hud: () => <Viewer desk={desk} exits={exits} />,
    Venue: () => null,
    screens: {},
    sheets: {},
    outcome: () => '',
  };
}
