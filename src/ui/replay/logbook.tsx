import './logbook.css';
import type { FunctionComponent, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LOGBOOK_LIMITS } from '../../content/replays';
import { SIEGE_STAGE_IDS } from '../../content/siege/names';
import type { Stage } from '../../content/stage';
import { stageFor } from '../../sim/arcade/campaigns';
import { cycle } from '../../sim/lists';
import { lastLeg, lastSetup, lengthOf } from '../../sim/replay/recording';
import type { Setup } from '../../sim/setup';
import { layOut } from '../../sim/siege/layout';
import { type ListedRun, useDesk } from '../desk';
import { Button, IconButton, useFocus } from '../parts/buttons';
import { SheetPanel } from '../parts/panel';
import { Preview } from '../parts/preview';
import { clockOf } from '../text/clock';
import { figure, language, t } from '../text/translate';
import { useRunName } from '../text/use-daily';
import type { LogbookDesk } from './desk';
import { tell } from './text/tell';
import { outcomeOf, placeOf } from './text/words';

function stageOf(setup: Setup): Stage {
  return setup.mode === 'siege' ? layOut(cycle(SIEGE_STAGE_IDS, setup.stage - 1)) : stageFor(setup);
}

/** The key of the run that was last watched, to which the focus comes back. */
let watched: string | undefined;

function Line({ entry: { key, run }, desk, leads }: { entry: ListedRun; desk: LogbookDesk; leads: boolean }): VNode {
  const button = useFocus();
  const { takeUp } = useDesk();
  const [doomed, setDoomed] = useState(false);
  const { recording, rest, savedAt } = run;
  const setup = lastSetup(recording);
  const name = useRunName(setup);
  const stage = useMemo(() => stageOf(lastSetup(recording)), [recording]);
  const { phase, score, wave } = lastLeg(recording).end;
  // A run that was taken up under new rules has no ticks until it goes on.
  const blank = rest && lengthOf(recording) === 0;
  const facts = [
    !rest && outcomeOf(setup, phase),
    wave === undefined ? `${t('hud.score')} ${figure(score)}` : t('replay.wave', { wave: Math.max(1, wave) }),
    !blank && clockOf(lengthOf(recording)),
    setup.players === 2 && t(setup.partner ? 'title.bot' : 'title.coop'),
    setup.arsenal && t('arsenal.title'),
    setup.mode === 'endless' && t('result.seed', { seed: setup.seed }),
  ];
  const watch = (): void => {
    watched = key;
    desk.watch(recording);
  };
  const remove = (): void => {
    // The focus would go with the line.
    document.activeElement?.closest<HTMLElement>('.scroll')?.focus({ preventScroll: true });
    desk.remove(key);
  };
  const when = new Date(savedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <Preview stage={stage} />
      <div class="about">
        <p class="label entry">
          <span>{name}</span> <span>{when}</span>
        </p>
        <b>{placeOf(setup, stage)}</b>
        <p class="small">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="deeds">
        {doomed ? (
          <Button onClick={remove}>{tell('logbook.confirm')}</Button>
        ) : (
          <>
            {rest && (
              <button type="button" ref={leads && blank ? button : null} onClick={() => takeUp(key)}>
                {t('replay.continue')}
              </button>
            )}
            {!blank && (
              <button type="button" ref={leads ? button : null} onClick={watch}>
                {tell('logbook.watch')}
              </button>
            )}
            {!blank && <IconButton icon="download" label={t('replay.save')} onClick={() => desk.save(recording)} />}
          </>
        )}
        <IconButton
          icon={doomed ? 'close' : 'bin'}
          label={tell(doomed ? 'logbook.keep' : 'logbook.delete')}
          onClick={() => setDoomed(!doomed)}
        />
      </div>
    </li>
  );
}

function Logbook({ desk }: { desk: LogbookDesk }): VNode {
  const { device } = useDesk();
  const entries = desk.entries.value;
  const groups = [
    ['unfinished', entries.filter(({ run }) => run.rest)],
    ['finished', entries.filter(({ run }) => !run.rest)],
  ] as const;
  const leader = entries.find(({ key }) => key === watched) ?? groups[0][1][0] ?? entries[0];
  return (
    <SheetPanel name="logbook">
      <div class="intake">
        <Button onClick={desk.pick}>{tell('logbook.open')}</Button>
        {device.value !== 'touch' && <p class="small">{tell('logbook.drop')}</p>}
      </div>
      {entries.length === 0 && <p class="blank">{tell('logbook.empty')}</p>}
      {groups.map(
        ([name, listed]) =>
          listed.length > 0 && (
            <section key={name}>
              <h2>{tell(`logbook.${name}`)}</h2>
              <ul>
                {listed.map((entry) => (
                  <Line key={entry.key} entry={entry} desk={desk} leads={entry === leader} />
                ))}
              </ul>
            </section>
          ),
      )}
      {desk.newer.value > 0 && <p class="small">{tell('logbook.newer', { runs: desk.newer.value })}</p>}
      <p class="small">{tell('logbook.limits', LOGBOOK_LIMITS)}</p>
    </SheetPanel>
  );
}

/** The saved runs and their replays. */
export function logbookSheet(desk: LogbookDesk): FunctionComponent {
  return () => <Logbook desk={desk} />;
}
