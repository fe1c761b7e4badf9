import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { SiegeSound } from '../../audio/siege';
import { SIEGE_STAGE_IDS, type SiegeStageId, type TierName } from '../../content/siege/names';
import { GOLD_A_WAVE } from '../../content/siege/rules';
import type { WeaponId } from '../../content/weapons/names';
import type { Setup } from '../../sim/setup';
import { borrows } from '../../sim/siege/loan';
import {
  buyCard,
  buyStage,
  buyWeapon,
  carryWeapon,
  creditOnce,
  loadoutOf,
  mayPlay,
  ownsStage,
  ownsWeapon,
  type Progress,
  prizeKey,
  recordOf,
} from '../../sim/siege/progress';
import type { Siege } from '../../sim/siege/state';
import type { Seat } from '../../sim/state';
import type { Link } from '../../storage/link';
import type { Dialog, Earnings, Lock, TreasuryDesk, Ware } from '../../ui/siege/desk';
import { nextTier, venueOf } from '../../ui/siege/venue';
import type { Flow } from '../flow';
import type { Lobby } from '../lobby';
import type { Preferences } from '../preferences';
import { rollSeed } from '../seeds';

const NOTHING: Earnings = { gold: 0, medal: false };

const choiceOf = (stage: SiegeStageId, tier: TierName): Partial<Setup> => ({
  stage: SIEGE_STAGE_IDS.indexOf(stage) + 1,
  tier,
});

function purchase(progress: Progress, ware: Ware): Progress | null {
  if ('stage' in ware) return buyStage(progress, ware.stage);
  return 'card' in ware ? buyCard(progress, ware.card) : buyWeapon(progress, ware.weapon);
}

/** Gold, medals, weapons and locks: all of Siege that outlasts a run. */
export class Treasury implements TreasuryDesk {
  readonly progress: ReadonlySignal<Progress>;
  readonly dialog = signal<Dialog | null>(null);
  readonly lock = signal<Lock | null>(null);
  readonly earnings = signal(NOTHING);
  readonly challenge = computed(() => this.challengeOf(this.lobby.setup.value));
  readonly loadout = computed(() => this.ownLoadout(this.lobby.setup.value));
  private run = '';
  /** Waves of this run that have been paid for. */
  private credited = 0;

  constructor(
    private readonly preferences: Preferences,
    private readonly flow: Flow,
    private readonly lobby: Lobby,
    private readonly sound: SiegeSound,
    private readonly link: Link,
  ) {
    this.progress = preferences.siege;
    flow.sheet.subscribe((sheet) => {
      if (!sheet) this.dialog.value = this.lock.value = null;
    });
  }

  /** `run` is its id. One that is continued has already earned what it was paid. */
  open({ setup, cleared }: Siege, run: string): void {
    this.run = run;
    this.credited = cleared;
    const progress = this.preferences.siege.value;
    const prize = progress.paid[prizeKey(run)] ?? 0;
    const gold = Math.min(cleared, progress.paid[run] ?? 0) * GOLD_A_WAVE + prize;
    this.earnings.value = borrows(progress, setup) ? { ...NOTHING, borrowed: true } : { gold, medal: prize > 0 };
  }

  /** Each wave is paid into the profile as it is cleared, so that leaving a run loses nothing. */
  witness(siege: Siege): void {
    if (siege.cleared <= this.credited || this.earnings.value.borrowed) return;
    this.preferences.changeSiege((before) => {
      const after = creditOnce(before, this.run, siege, this.credited);
      const { gold, medal } = this.earnings.value;
      this.earnings.value = {
        gold: gold + after.gold - before.gold,
        medal: medal || recordOf(after, siege.stageId).medals > recordOf(before, siege.stageId).medals,
      };
      return after;
    });
    this.credited = siege.cleared;
  }

  admit(setup: Setup): Setup | null {
    const progress = this.progress.value;
    const { stage, tier } = venueOf(setup, progress);
    if (!mayPlay(progress, stage, tier)) {
      const open = ownsStage(progress, stage) ? stage : SIEGE_STAGE_IDS[0];
      return this.refuse({ stage, tier, owned: open === stage }, choiceOf(open, nextTier(progress, open)));
    }
    // A challenge lends its weapons.
    const weapon = !this.link.cards && setup.weapons?.find((named) => !ownsWeapon(progress, named));
    if (weapon) return this.refuse({ weapon }, { weapons: loadoutOf(progress, setup.weapons) });
    return { ...setup, tier, ...this.outfit(setup), seed: this.link.exact ? setup.seed : rollSeed() };
  }

  after({ stageId, tier, phase }: Siege): Partial<Setup> {
    return choiceOf(stageId, phase === 'won' ? nextTier(this.progress.value, stageId) : tier);
  }

  best(): number {
    const progress = this.progress.value;
    return recordOf(progress, venueOf(this.lobby.setup.value, progress).stage).highestWave;
  }

  play(stage: SiegeStageId, tier: TierName): void {
    this.lobby.start(choiceOf(stage, tier));
  }

  retry({ setup }: Siege): void {
    // A run that borrows is a challenge, even if it was continued without its link.
    this.flow.start(borrows(this.progress.value, setup) ? setup : { ...setup, ...this.outfit(this.lobby.setup.value) });
  }

  /** A lone player takes up the weapon that they buy. Two must say whose it is. */
  buy(ware: Ware): void {
    let bought: Progress | null = null;
    this.preferences.changeSiege((progress) => {
      bought = purchase(progress, ware);
      return bought;
    });
    if (bought && 'weapon' in ware && this.lobby.setup.value.players === 1) this.carry(0, ware.weapon);
    else this.sound.signal(bought ? 'bought' : 'denied');
    if (bought) this.dialog.value = this.lock.value = null;
  }

  /** The choice is kept, and takes the place of a link's for that seat. */
  carry(seat: Seat, weapon: WeaponId): void {
    this.preferences.changeSiege((progress) => carryWeapon(progress, seat, weapon));
    const [owned, chosen] = [ownsWeapon(this.progress.value, weapon), this.lobby.setup.value];
    if (owned && chosen.weapons && !this.isAway(chosen))
      this.lobby.setup.value = { ...chosen, weapons: chosen.weapons.with(seat, weapon) };
    this.sound.signal(owned ? 'bought' : 'denied');
  }

  deny(): void {
    this.sound.signal('denied');
  }

  leaveChallenge(): void {
    this.lobby.choose({ weapons: undefined });
  }

  /** The link's own run, with its cards, if that is what a setup names. */
  private challengeOf(setup: Setup): Setup | null {
    const { cards, setup: linked } = this.link;
    const named = setup.weapons && setup.stage === linked.stage && setup.tier === linked.tier;
    return cards && named ? { ...setup, unlocked: cards } : null;
  }

  /** The weapons and cards of a run: a challenge's, or else what the profile brings. */
  private outfit(setup: Setup): Partial<Setup> {
    if (this.challengeOf(setup)) return { weapons: setup.weapons, unlocked: this.link.cards };
    return { unlocked: this.progress.value.cards, weapons: this.ownLoadout(setup) };
  }

  private ownLoadout(setup: Setup): WeaponId[] {
    return loadoutOf(this.progress.value, this.isAway(setup) ? [] : setup.weapons);
  }

  /** Whether a setup's weapons are a challenge's, away from the stage and tier on which they hold. A plain link's hold on all. */
  private isAway(setup: Setup): boolean {
    return !!this.link.cards && !this.challengeOf(setup);
  }

  /** Offers what is open `instead`, and shows the sheet on which the lock can be lifted. */
  private refuse(lock: Lock, instead: Partial<Setup>): null {
    batch(() => {
      this.lobby.choose(instead);
      this.flow.sheet.value = 'weapon' in lock ? 'armoury' : 'stages';
      this.dialog.value = null;
      this.lock.value = lock;
    });
    return null;
  }
}
