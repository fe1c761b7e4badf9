import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { SiegeSound } from '../../audio/siege';
import type { CardId } from '../../content/siege/cards';
import { seconds } from '../../content/time';
import { cycle } from '../../sim/lists';
import { humansOf } from '../../sim/seats';
import type { Order, Refusal } from '../../sim/siege/orders';
import { isSiege, type Siege } from '../../sim/siege/state';
import type { Seat } from '../../sim/state';
import { type Bulletin, type Denial, type PostDesk, SPEEDS } from '../../ui/siege/desk';
import { CEASE_FIRE } from '../cease-fire';
import type { Flow, Run } from '../flow';
import type { Theatre } from '../theatre';
import type { Tutor } from './tutor';

/** Milliseconds of the wall clock, as a refusal may come in a pause. */
const DENIAL_SHOWN = 2500;
/** Ticks at the lowest speed. */
const BULLETIN_SHOWN = seconds(4.5);

/** The command post: every order goes through it, and takes effect at once, in a pause too. */
export class Post implements PostDesk {
  readonly speed = signal<number>(SPEEDS[0]);
  readonly denial = signal<Denial | null>(null);
  readonly bulletin = signal<Bulletin | null>(null);
  /** The siege that people are playing, or have paused. */
  readonly manned: ReadonlySignal<Siege | null>;
  private denialTimer?: ReturnType<typeof setTimeout>;
  /** The tick at which the bulletin goes. */
  private bulletinEnds = 0;
  /** Milliseconds, by seat: when the offer opened, or that player last fired at it. */
  private firedAt = [0, 0];

  constructor(
    private readonly flow: Flow,
    private readonly theatre: Theatre,
    private readonly sound: SiegeSound,
    private readonly tutor: Tutor,
  ) {
    this.manned = computed(() => {
      const [screen, game] = [flow.screen.value, flow.game.value];
      return (screen === 'play' || screen === 'paused') && isSiege(game) ? game : null;
    });
  }

  open(): void {
    this.speed.value = SPEEDS[0];
    this.denial.value = this.bulletin.value = null;
  }

  witness({ news, tick }: Siege): void {
    if (tick >= this.bulletinEnds) this.bulletin.value = null;
    const latest = news.findLast((item) => item.type === 'bossArrived' || item.type === 'medalEarned');
    if (!latest) return;
    this.bulletin.value = latest;
    this.bulletinEnds = tick + BULLETIN_SHOWN * this.speed.value;
  }

  /** `seat` is given where the order is one player's own. */
  order(order: Order, seat?: Seat): Refusal | null {
    const siege = this.manned.value;
    if (!siege) return 'over';
    const refusal = (this.flow.run.value as Run).recorder.order(order);
    if (refusal) this.deny(refusal, seat);
    else {
      this.denial.value = null;
      this.tutor.obeyed(siege, order, seat);
      this.theatre.observe();
      this.theatre.publish();
    }
    return refusal;
  }

  call(): void {
    this.order({ type: 'call' });
  }

  hasten(): void {
    this.speed.value = cycle(SPEEDS, SPEEDS.indexOf(this.speed.value) + 1);
  }

  /** Whether a press on the offer was meant for the tank. In co-op that holds until its player stops tapping. */
  takeStrayShot(seat: Seat): boolean {
    const now = performance.now();
    const isStray = now - (this.firedAt[seat] ?? 0) < CEASE_FIRE.interruption;
    if (isStray && humansOf(this.flow.game.value.setup) > 1) this.firedAt[seat] = now;
    return isStray;
  }

  showOffer(): void {
    this.firedAt.fill(performance.now());
    if (this.manned.value?.commander.picks) this.flow.sheet.value = 'offer';
    else this.deny('noPicks');
  }

  /** The offer stays open for as long as there are picks. */
  pick(card: CardId): void {
    this.order({ type: 'pick', card });
    if (!this.manned.value?.commander.picks) this.flow.sheet.value = null;
  }

  showMenu(): void {
    this.flow.pause();
    this.flow.sheet.value = 'menu';
  }

  private deny(reason: Denial['reason'], seat?: Seat): void {
    this.sound.signal('denied');
    this.denial.value = { reason, seat, count: (this.denial.value?.count ?? 0) + 1 };
    clearTimeout(this.denialTimer);
    this.denialTimer = setTimeout(() => {
      this.denial.value = null;
    }, DENIAL_SHOWN);
  }
}
