import type { VNode } from 'preact';
import { SEAT_COLOURS } from '../../content/colours';
import { PLAYER } from '../../content/rules';
import { isBotAlone } from '../../sim/seats';
import type { Game, Seat } from '../../sim/state';
import { useGame } from '../desk';
import { seatName } from '../text/names';
import { t } from '../text/translate';

/** Who has lost their last life in a game that goes on without them. */
export const seatOut = ({ players, phase }: Game): Seat | undefined =>
  phase === 'lost' ? undefined : players.find(({ status }) => status === 'out')?.seat;

/** It stays up, through later stages too: otherwise the controls would only seem to be dead. */
export function Sidelined(): VNode {
  const setup = useGame((game) => game.setup);
  const seat = useGame(seatOut);
  const alone = useGame(isBotAlone);
  const unearned = useGame((game) => game.score < PLAYER.extraLifeScore);
  return (
    <li class="find out" aria-live="polite">
      {seat !== undefined && (
        <p class="plate" style={{ '--colour': SEAT_COLOURS[seat] }}>
          <b>{t(alone ? 'hud.youOut' : 'hud.out', { name: seatName(setup, seat, 'player') })}</b>{' '}
          {t(unearned ? 'hud.wayBackSoon' : 'hud.wayBack', { score: PLAYER.extraLifeScore })}
        </p>
      )}
    </li>
  );
}
