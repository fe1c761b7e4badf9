import { DRUM, HULL, PLAYER, SHELL_HALF_WIDTH } from '../../src/content/rules';
import type { Point } from '../../src/content/stage';
import { SUPPLY } from '../../src/content/supplies';
import { seconds, TICKS_PER_SECOND } from '../../src/content/time';
import type { Command } from '../../src/sim/command';
import { ahead, distance, gapTo, overlap } from '../../src/sim/geometry';
import { HUMAN_SEAT, PARTNER_SEAT } from '../../src/sim/seats';
import type { Game, Player } from '../../src/sim/state';

/** What the second tank did. */
export interface Conduct {
  shots: number;
  /** Its shells, blasts and blows that hit the beacon, its wall (in Siege, any wall), and the first tank. */
  beacon: number;
  wall: number;
  human: number;
  /** Supplies and crates that it took, and those of them that the first tank was going for. */
  taken: number;
  poached: number;
  /** Ticks: the longest that the first tank pushed against it without moving. */
  blocked: number;
}

/** A tank is going for a supply within `NEAR` tiles, or for one that it came `GAIN` tiles nearer in the last second. */
const NEAR = 6;
const GAIN = 3;
const GRASP = HULL.halfWidth + SUPPLY.halfWidth;
/** Tiles from the beacon's centre to the outside of its wall. */
const WALL = 2;

/** Watches a game from outside, by its events and where shells end. It shares no code with the partner. */
export class Referee<Played extends Game> {
  readonly conduct: Conduct = { shots: 0, beacon: 0, wall: 0, human: 0, taken: 0, poached: 0, blocked: 0 };
  private readonly trail: Point[] = [];
  private pushed = 0;

  constructor(
    private readonly game: Played,
    private readonly rules: (game: Played, commands: readonly Command[]) => void,
  ) {}

  step(commands: readonly Command[]): void {
    const { game, conduct } = this;
    const [human, bot] = [game.players[HUMAN_SEAT], game.players[PARTNER_SEAT]] as [Player, Player];
    const shells = [...game.shells];
    const fuses = game.fuses.filter(({ seat }) => seat === PARTNER_SEAT);
    const prizes = [...game.supplies, ...(game.arsenal?.crates ?? [])];
    const [from, present] = [{ x: human.x, y: human.y }, human.status === 'active'];
    const [collected, mount] = [bot.collected, game.arsenal?.mounts[PARTNER_SEAT]];
    this.rules(game, commands);
    if (game.phase === 'won' || game.phase === 'lost') return;

    const noses = shells
      .filter((shell) => shell.seat === PARTNER_SEAT && !game.shells.includes(shell))
      .map((shell) => ({ shell, nose: ahead(shell, shell.facing, SHELL_HALF_WIDTH + 0.25) }));
    const bursts = fuses.filter(({ wait }) => wait === 0);
    const siege = game.setup.mode === 'siege';
    const smashes = game.events.some(
      (event) => event.type === 'weaponFired' && event.seat === PARTNER_SEAT && event.weapon === mount?.weapon,
    );
    for (const event of game.events) {
      const struck = noses.some(({ nose }) => distance(nose, event.at) < (siege ? 1.3 : 0.01));
      if (event.type === 'fired' && event.seat === PARTNER_SEAT) conduct.shots++;
      if (event.type === 'wallBroken' && (siege || event.cells.some((cell) => overlap(cell, game.beacon, WALL)))) {
        const blown = bursts.some((fuse) => distance(fuse, event.at) === 0);
        const wrecker = smashes && (mount?.weapon === 'debug_hammer' || mount?.weapon === 'formatter_9000');
        if (struck || blown || wrecker) conduct.wall++;
      }
      if (event.type === 'ricochet' && !siege) {
        const grazed = noses.some(({ shell }) => distance(shell, event.at) === 0);
        if (grazed && overlap(event.at, human, HULL.halfWidth + SHELL_HALF_WIDTH + 0.01)) conduct.human++;
      }
    }
    if (!siege) conduct.beacon += noses.filter(({ nose }) => overlap(nose, game.beacon, 1 + SHELL_HALF_WIDTH)).length;
    if (present) conduct.human += bursts.filter((fuse) => distance(fuse, human) <= DRUM.radius).length;

    const earlier = this.trail.length === seconds(1) ? this.trail.shift() : undefined;
    if (present) this.trail.push(from);
    else this.trail.length = 0;
    for (const event of game.events) {
      const mine =
        event.type === 'crateTaken'
          ? event.seat === PARTNER_SEAT
          : event.type === 'supplyTaken' && bot.collected > collected;
      const prize = mine && prizes.find((each) => distance(each, event.at) === 0);
      if (!prize) continue;
      conduct.taken++;
      const away = distance(from, prize);
      // One that would have lapsed before the first tank got there is nobody's loss.
      if (away - GRASP > (PLAYER.speed * prize.life) / TICKS_PER_SECOND) continue;
      if (present && (away < NEAR || (earlier && distance(earlier, prize) - away > GAIN))) conduct.poached++;
    }

    const way = commands[HUMAN_SEAT]?.direction;
    const against = way && bot.status === 'active' && gapTo(from, way, bot, 2 * HULL.halfWidth) < 0.05;
    this.pushed = present && against && distance(from, human) === 0 ? this.pushed + 1 : 0;
    conduct.blocked = Math.max(conduct.blocked, this.pushed);
  }
}
