import type { ComponentChildren, VNode } from 'preact';
import type { TowerKind } from '../../../content/siege/names';
import { TOWER_COLOURS, TOWERS } from '../../../content/siege/towers';
import { humansOf } from '../../../sim/seats';
import { hooksOf } from '../../../sim/siege/hooks';
import type { Refusal } from '../../../sim/siege/orders';
import { towerLevelDef } from '../../../sim/siege/tower-def';
import type { Seat } from '../../../sim/state';
import { useDesk } from '../../desk';
import { pressable, ToolButton } from '../../parts/buttons';
import { type Hint, Hints } from '../../parts/hints';
import { Icon } from '../../parts/icon';
import { t } from '../../text/translate';
import { useSiege, useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Glyph } from '../parts/glyph';
import { useKeyNames } from '../parts/keycap';
import { effectsOf, levelFigures } from '../text/figures';
import { say } from '../text/say';
import { eyed } from './build-bar';
import { Breaches, HazardLegend } from './legends';

interface Seated {
  seats: readonly Seat[];
}

/** What the keys do while a player's cursor is open. */
export function CursorHints({ seat }: { seat: Seat }): VNode {
  const keys = useKeyNames(seat);
  const { item, kind } = useSiegeDesk().works.plan(seat);
  return (
    <Hints
      hints={[
        [keys.drive, say('build.move')],
        [keys.fire, item && item === kind ? t('keys.build') : say('build.choose')],
        [keys.build, say('build.done')],
      ]}
    />
  );
}

/** The key with which each of these players starts to build. */
export function BuildHints({ seats }: Seated): VNode | null {
  const { works } = useSiegeDesk();
  const coop = humansOf(useSiege().setup) > 1;
  const keys = [useKeyNames(0), useKeyNames(1)];
  // An open cursor has its own hints, in which the same key closes it.
  const drivers = seats.filter((seat) => !works.plan(seat).keyed);
  const hints = drivers.map(
    (seat): Hint => [
      keys[seat]?.build ?? '',
      coop ? t('keys.of', { player: t('hud.seat', { number: seat + 1 }), action: t('keys.build') }) : t('keys.build'),
    ],
  );
  return hints.length > 0 ? <Hints hints={hints} /> : null;
}

function Idle({ seats }: Seated): VNode {
  return (
    <div class="brief idle plate">
      {hooksOf(useSiege()).countdown ? <HazardLegend /> : <p class="small">{say('build.idle')}</p>}
      <Breaches />
      {!useDesk().touching.value && <BuildHints seats={seats} />}
    </div>
  );
}

interface Subject {
  kind: TowerKind;
  /** That of the player who has it in hand. */
  seat?: Seat;
  /** Shown in the place of the cursor's hints. */
  children?: ComponentChildren;
}

export function About({ kind, seat, children }: Subject): VNode {
  const { works } = useSiegeDesk();
  const touch = useDesk().touching.value;
  const refusalNow = (): Refusal | null => (seat === undefined ? null : works.refusal(seat));
  const { commander, setup } = useSiege(({ refits }) => [refits, refusalNow()]);
  const def = towerLevelDef(kind, 1, commander.hand);
  const [plan, refusal] = [seat === undefined ? null : works.plan(seat), refusalNow()];
  return (
    <div
      class={plan ? 'brief held plate' : 'brief plate'}
      data-placed={touch && !!plan && plan.plot !== null && !plan.keyed}
      style={{ '--colour': TOWER_COLOURS[kind] }}
    >
      <div class="words">
        <h3>
          {seat !== undefined && humansOf(setup) > 1 && `${t('hud.seat', { number: seat + 1 })} · `}
          {say(`tower.${kind}.name`)} {plan?.keyed && <Amount of="scrap" value={TOWERS[kind].price} />}
        </h3>
        <p class="about small">{say(`tower.${kind}.about`)}</p>
        <dl class="figures">
          {[...levelFigures(def), ...effectsOf(def)].map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {refusal && (
          <p class="fault">
            <Glyph name="warning" />
            {say(`refusal.${refusal}`)}
          </p>
        )}
        {plan && !plan.keyed && !refusal && <p class="how small">{say(touch ? 'build.tap' : 'build.click')}</p>}
        {plan?.keyed && seat !== undefined && !children && <CursorHints seat={seat} />}
      </div>
      {children}
      {touch && plan && !plan.keyed && (
        <div class="row">
          <ToolButton icon="close" label={say('build.cancel')} onClick={() => works.drop(0)} />
          <button
            type="button"
            class="square confirm"
            aria-label={say('build.confirm')}
            aria-disabled={plan.plot === null || !!refusal}
            {...pressable(() => works.build(0))}
          >
            <Icon name="check" />
          </button>
        </div>
      )}
    </div>
  );
}

/** Says what a tower is for, and why it can't go where it is held, before any attempt. */
export function Brief({ seats }: Seated): VNode {
  const { works } = useSiegeDesk();
  useSiege(({ refits }) => [refits]);
  const held = seats.flatMap((seat) => {
    const { kind, plot } = works.plan(seat);
    return kind && !works.towerOn(plot) ? [{ kind, seat }] : [];
  });
  const other = held.some(({ kind }) => kind === eyed.value) ? null : eyed.value;
  // The mouse on the bar mustn't take away player two's keys and warnings.
  const shown = held.filter(({ seat }) => !other || (seat === 1 && works.plan(seat).keyed));
  return (
    <div class="briefs">
      {shown.map(({ kind, seat }) => (
        <About key={seat} kind={kind} seat={seat} />
      ))}
      {other && <About kind={other} />}
      {!other && held.length === 0 && <Idle seats={seats} />}
    </div>
  );
}
