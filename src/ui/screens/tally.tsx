import type { VNode } from 'preact';
import { SEAT_COLOURS } from '../../content/colours';
import { ENEMIES, ENEMY_KINDS } from '../../content/enemies';
import type { PortraitName } from '../../content/portraits';
import { SUPPLY } from '../../content/supplies';
import type { Game, Player } from '../../sim/state';
import { useDesk } from '../desk';
import { Portrait } from '../parts/portrait';
import { Lamps } from '../parts/tokens';
import { seatName } from '../text/names';
import { figure, t } from '../text/translate';

interface Line {
  portrait: PortraitName;
  name: string;
  points: number;
  count(player: Player): number;
}

/** What each player earned in this stage, by kind, and the run's score. */
export function Tally({ game }: { game: Game }): VNode {
  const { setup, players, score, beacon } = game;
  const { best, recordHolder } = useDesk();
  const lines: Line[] = [
    ...ENEMY_KINDS.map((kind) => ({
      portrait: kind,
      name: t(`enemy.${kind}`),
      points: ENEMIES[kind].points,
      count: (player: Player) => player.kills[kind],
    })),
    { portrait: 'cog', name: t('guide.supplies'), points: SUPPLY.points, count: (player) => player.collected },
  ];
  const earned = players.map((player) => lines.reduce((sum, { points, count }) => sum + count(player) * points, 0));
  const isCarried = score > earned.reduce((sum, points) => sum + points, 0);
  return (
    <>
      <table class="tally">
        <thead>
          <tr>
            <td>
              <Lamps lamps={beacon.lamps} />
            </td>
            {players.map(({ seat }) => (
              <th key={seat} scope="col" colSpan={2} style={{ color: SEAT_COLOURS[seat] }}>
                {players.length > 1 ? seatName(setup, seat, 'player') : t('hud.score')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ portrait, name, points, count }) => (
            <tr key={portrait} data-empty={players.every((player) => count(player) === 0)}>
              <th scope="row">
                <Portrait of={portrait} /> {name}
              </th>
              {players.map((player) => [
                <td key="count" class="count">
                  × {count(player)}
                </td>,
                <td key="points">{figure(count(player) * points)}</td>,
              ])}
            </tr>
          ))}
        </tbody>
        {players.length > 1 && (
          <tfoot>
            <tr>
              <td />
              {players.map(({ seat }) => (
                <td key={seat} colSpan={2} style={{ color: SEAT_COLOURS[seat] }}>
                  {figure(earned[seat] ?? 0)}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
      <p class="total">
        <span class="label">{t(isCarried ? 'result.allStages' : 'hud.score')}</span>
        <b class="score">{figure(score)}</b>
        {recordHolder.value === game && score === best.value ? (
          <span class="new-best">{t('result.newBest')}</span>
        ) : (
          !setup.custom && <span class="small">{t('best', { score: best.value })}</span>
        )}
      </p>
    </>
  );
}
