import type { ComponentChildren, VNode } from 'preact';
import { SEAT_COLOURS } from '../../content/colours';
import { GUNS } from '../../content/rules';
import {
  EFFECT_TICKS,
  type EffectKind,
  FIELD_EFFECTS,
  PLAYER_EFFECTS,
  SUPPLY_COLOURS,
  type SupplyKind,
} from '../../content/supplies';
import { TICKS_PER_SECOND } from '../../content/time';
import type { Game, Seat } from '../../sim/state';
import { useGame } from '../desk';
import { Portrait } from '../parts/portrait';
import { seatName } from '../text/names';
import { t } from '../text/translate';

interface GaugeProps {
  kind: SupplyKind;
  /** Whose it is, where two play. */
  seat?: Seat;
  /** From 0 to 1. */
  fill: number;
  figure: string;
}

function Gauge({ kind, seat, fill, figure }: GaugeProps): VNode {
  const setup = useGame((game) => game.setup);
  return (
    <li class="gauge plate" style={{ '--fill': fill, '--colour': SUPPLY_COLOURS[kind] }}>
      <Portrait of={kind} />
      {setup.players > 1 && seat !== undefined && (
        <span style={{ color: SEAT_COLOURS[seat] }}>{seatName(setup, seat)}</span>
      )}
      <span>{t(`supply.${kind}.short`)}</span>
      <b>{figure}</b>
    </li>
  );
}

function Timer({ kind, seat, ticks }: { kind: EffectKind; seat?: Seat; ticks(game: Game): number }): VNode | null {
  const left = useGame((game) => Math.ceil(ticks(game) / TICKS_PER_SECOND));
  if (left === 0) return null;
  const fill = (left * TICKS_PER_SECOND) / EFFECT_TICKS[kind];
  return <Gauge kind={kind} seat={seat} fill={fill} figure={t('hud.seconds', { left })} />;
}

function Cogs({ seat }: { seat: Seat }): VNode | null {
  const cogs = useGame((game) => game.players[seat]?.cogs ?? 0);
  const most = GUNS.length - 1;
  return cogs > 0 ? <Gauge kind="cog" seat={seat} fill={cogs / most} figure={`${cogs}/${most}`} /> : null;
}

/** The gun's level, and a timer for each supply at work. */
export function Effects({ children }: { children?: ComponentChildren }): VNode {
  const seats = useGame((game) => game.players).map(({ seat }) => seat);
  return (
    <ul class="effects">
      {FIELD_EFFECTS.map((kind) => (
        <Timer key={kind} kind={kind} ticks={(game) => game.effects[kind]} />
      ))}
      {seats.map((seat) => [
        PLAYER_EFFECTS.map((kind) => (
          <Timer key={kind} kind={kind} seat={seat} ticks={(game) => game.players[seat]?.effects[kind] ?? 0} />
        )),
        <Cogs key="cog" seat={seat} />,
      ])}
      {children}
    </ul>
  );
}
