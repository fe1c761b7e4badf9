import type { SupplyKind } from '../../content/supplies';
import type { Command } from '../command';
import type { Rulebook } from '../rulebook';
import type { Order } from '../siege/orders';
import type { Game } from '../state';
import { isOver } from '../step';
import { HASH_EVERY, type Leg, lengthOf, type Recording } from './recording';
import { COMMANDS, readTrack } from './track';

/** `strayed`: the game isn't the one that was recorded, so it goes no further. */
export type PlaybackState = 'playing' | 'ended' | 'strayed';

/** A place in a playback, from which another can go on. */
export interface Bookmark {
  position: number;
  leg: number;
  /** As JSON. */
  game: string;
}

/** A leg, laid out to be read by tick. */
interface Script extends Leg {
  /** Ticks of the legs before it. */
  start: number;
  codes: Uint8Array[];
  ordersAt: Map<number, Order[]>;
  withheldAt: Map<number, readonly SupplyKind[]>;
}

/** Plays a recording by today's rules, and checks each of its hashes. */
export class Playback {
  game: Game;
  state: PlaybackState = 'playing';
  /** The last position at which a hash agreed. */
  agreed: number;
  private leg: number;
  private script: Script;
  private withheld: readonly SupplyKind[] | undefined;

  constructor(
    private readonly rules: Rulebook,
    private readonly recording: Recording,
    from?: Bookmark,
  ) {
    const { setup, from: standing } = recording;
    this.game = from ? JSON.parse(from.game) : standing ? rules.restore(setup, standing) : rules.create(setup);
    this.leg = from?.leg ?? 0;
    this.script = scriptOf(recording, this.leg);
    this.withheld = this.script.withheld.findLast(([tick]) => tick < this.game.tick)?.[1];
    this.agreed = this.position;
    if (!from && this.script.ticks === 0) this.endLeg();
  }

  /** Ticks from the start of the run. */
  get position(): number {
    return this.script.start + this.game.tick;
  }

  /** One tick, or the step from a stage's end to the next one's start, which replaces `game`. */
  advance(): void {
    if (this.state !== 'playing') return;
    const { game, script } = this;
    if (game.tick === script.ticks) this.beginLeg();
    else if (isOver(game)) this.state = 'strayed';
    else {
      this.rules.step(game, this.commands());
      if (game.tick % HASH_EVERY === 0) this.check(script.hashes[game.tick / HASH_EVERY - 1]);
      if (game.tick === script.ticks) this.endLeg();
    }
  }

  /** Only while it is playing. */
  bookmark(): Bookmark {
    return { position: this.position, leg: this.leg, game: JSON.stringify(this.game) };
  }

  private commands(): Command[] {
    const { codes, ordersAt, withheldAt } = this.script;
    const { tick } = this.game;
    this.withheld = withheldAt.get(tick) ?? this.withheld;
    return codes.map((track, seat) => {
      const command = COMMANDS[track[tick] as number] as Command;
      return seat > 0 ? command : { ...command, withheld: this.withheld, orders: ordersAt.get(tick) };
    });
  }

  private beginLeg(): void {
    const next = this.rules.next(this.game);
    if (!next) {
      this.state = 'strayed';
      return;
    }
    this.game = next;
    this.script = scriptOf(this.recording, ++this.leg, this.script.start + this.script.ticks);
    this.withheld = undefined;
    if (this.script.ticks === 0) this.endLeg();
  }

  private endLeg(): void {
    const { ordersAt, ticks, end } = this.script;
    for (const order of ordersAt.get(ticks) ?? []) this.rules.order(this.game, order);
    this.check(end.hash);
    if (this.state === 'playing' && this.leg === this.recording.legs.length - 1) this.state = 'ended';
  }

  private check(hash: string | undefined): void {
    if (this.rules.summarise(this.game).hash !== hash) this.state = 'strayed';
    else if (this.state === 'playing') this.agreed = this.position;
  }
}

function scriptOf(
  { legs }: Recording,
  index: number,
  start: number = lengthOf({ legs: legs.slice(0, index) }),
): Script {
  const leg = legs[index] as Leg;
  const ordersAt = new Map<number, Order[]>();
  for (const [tick, order] of leg.orders) {
    if (!ordersAt.has(tick)) ordersAt.set(tick, []);
    ordersAt.get(tick)?.push(order);
  }
  return { ...leg, start, codes: leg.tracks.map(readTrack), ordersAt, withheldAt: new Map(leg.withheld) };
}

/** Plays a recording as far as it goes. */
export function playBack(rules: Rulebook, recording: Recording): Playback {
  const playback = new Playback(rules, recording);
  while (playback.state === 'playing') playback.advance();
  return playback;
}
