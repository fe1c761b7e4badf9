import { signal } from '@preact/signals';
import type { GameEvent } from '../sim/events';
import { distance } from '../sim/geometry';
import { isBotAlone, isPartner } from '../sim/seats';
import type { Game, Seat, Shell } from '../sim/state';
import type { Find } from '../ui/hud/find';
import type { Haul } from '../ui/hud/fittings';
import type { Tidings } from '../ui/hud/tidings';

/** Tiles from the beacon's middle within which a shell may hit it in the next tick. */
const CLOSE = 2;

const isLifebuoy = (event: GameEvent): boolean => event.type === 'supplyTaken' && event.kind === 'lifebuoy';

/** Works out who took a supply, what gave a life, and who hit the beacon. Events can't say, as they are part of the hash that replays hold. */
export class Herald implements Tidings {
  readonly haul = signal<Haul | null>(null);
  readonly find = signal<Find | null>(null);
  readonly ownGoal = signal<Game | null>(null);
  /** As of the tick before: player one's supplies, who was out, and the players' shell that was nearest to the beacon. */
  private collected = 0;
  private out: { game: Game; seat: Seat } | null = null;
  private closing: Shell | null = null;

  /** It must be shown every tick. */
  witness(game: Game): void {
    const { setup, tick, shells, beacon } = game;
    const collected = game.players[0]?.collected ?? 0;
    for (const event of game.events) {
      if (event.type === 'beaconHit') this.ownGoal.value = this.closing && !shells.includes(this.closing) ? game : null;
      else if (event.type === 'supplyTaken' && (!setup.partner || collected > this.collected))
        this.find.value = { game, tick, kind: event.kind };
      else if (event.type === 'extraLife' && !game.events.some(isLifebuoy))
        this.find.value = { game, tick, kind: 'earned' };
      else if (event.type === 'crateTaken' && !isPartner(setup, event.seat))
        this.haul.value = { game, tick, seat: event.seat, weapon: event.weapon };
    }
    if (isBotAlone(game)) this.find.value = null;
    this.welcomeBack(game);
    this.collected = collected;
    this.closing = null;
    for (const shell of shells) {
      if (shell.seat !== null && distance(shell, beacon) < (this.closing ? distance(this.closing, beacon) : CLOSE))
        this.closing = shell;
    }
  }

  private welcomeBack(game: Game): void {
    if (this.out?.game !== game) this.out = null;
    if (this.out && game.players[this.out.seat]?.status !== 'out') {
      this.find.value = { game, tick: game.tick, kind: 'back', seat: this.out.seat };
      this.out = null;
    }
    const seat = game.players.find(({ status }) => status === 'out')?.seat;
    if (seat !== undefined && !isPartner(game.setup, seat)) this.out ??= { game, seat };
  }
}
