import { EDITIONS } from '../../content/editions';
import type { SupplyKind } from '../../content/supplies';
import { type Command, IDLE } from '../command';
import type { Rulebook } from '../rulebook';
import type { Setup } from '../setup';
import type { Order, Refusal } from '../siege/orders';
import type { Standing } from '../standing';
import type { Game } from '../state';
import { isOver } from '../step';
import { endingOf, HASH_EVERY, type Leg, lastLeg, type Recording } from './recording';
import { codeOf, TrackWriter } from './track';

const NONE: readonly SupplyKind[] = [];

const withholds = ({ withheld }: Command): boolean => !!withheld?.length;

/** Plays a run, and writes down all that went into it. */
export class Recorder {
  private tracks: TrackWriter[];

  /** Goes on with a run: `game` is where the recording's last leg has come to. It takes both over. */
  constructor(
    readonly rules: Rulebook,
    public game: Game,
    private readonly written: Recording,
  ) {
    this.tracks = this.leg.tracks.map((text) => new TrackWriter(text));
  }

  static begin(rules: Rulebook, setup: Setup, from?: Standing): Recorder {
    const game = from ? rules.restore(setup, from) : rules.create(setup);
    const legs = [emptyLeg(rules, game)];
    return new Recorder(rules, game, { edition: EDITIONS[setup.mode], setup: game.setup, ...(from && { from }), legs });
  }

  step(commands: readonly Command[]): void {
    const { rules, game, leg } = this;
    const playing = !isOver(game);
    if (playing) this.note(commands);
    rules.step(game, commands);
    if (playing && game.tick % HASH_EVERY === 0) leg.hashes.push(rules.summarise(game).hash);
    // The last tick's events are part of a campaign's hash, and a finished game soon forgets them.
    if (playing && isOver(game)) leg.end = endingOf(rules, game);
  }

  order(order: Order): Refusal | null {
    const refusal = this.rules.order(this.game, order);
    if (!refusal) this.leg.orders.push([this.game.tick, order]);
    return refusal;
  }

  /** Goes on to the next stage, if one follows. */
  next(): boolean {
    const game = this.rules.next(this.game);
    if (!game) return false;
    this.settle();
    this.game = game;
    this.written.legs.push(emptyLeg(this.rules, game));
    this.tracks = game.players.map(() => new TrackWriter());
    return true;
  }

  /** The run so far. Playing on doesn't change it. */
  recording(): Recording {
    this.settle();
    const { legs } = this.written;
    return { ...this.written, legs: legs.with(-1, JSON.parse(JSON.stringify(this.leg))) };
  }

  private get leg(): Leg {
    return lastLeg(this.written);
  }

  private note(commands: readonly Command[]): void {
    const { leg, game } = this;
    for (let seat = 0; seat < this.tracks.length; seat++) this.tracks[seat]?.add(codeOf(commands[seat] ?? IDLE));
    for (const { orders } of commands) if (orders) for (const order of orders) leg.orders.push([game.tick, order]);
    const withheld = commands.some(withholds)
      ? [...new Set(commands.flatMap((command) => command.withheld ?? []))]
      : NONE;
    const before = leg.withheld.at(-1)?.[1] ?? NONE;
    if (withheld !== before && withheld.join() !== before.join()) leg.withheld.push([game.tick, withheld]);
  }

  private settle(): void {
    const { leg, game } = this;
    leg.ticks = game.tick;
    leg.tracks = this.tracks.map(({ text }) => text);
    if (!isOver(game)) leg.end = endingOf(this.rules, game);
  }
}

function emptyLeg(rules: Rulebook, game: Game): Leg {
  const tracks = game.players.map(() => '');
  return { ticks: 0, tracks, orders: [], withheld: [], hashes: [], end: endingOf(rules, game) };
}
