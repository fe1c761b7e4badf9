import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { ModelMode } from '../content/choices';
import { MAIN_SLOTS, type SlotName } from '../content/slots';
import { SUPPLY_KINDS, type SupplyKind } from '../content/supplies';
import type { View } from '../view/view';
import { Models } from './models';
import type { Notices } from './notices';

/** Keeps the chosen set of models on show, and holds back whatever would be seen without its model. */
export class Casting {
  /** The URL of the sheet of portraits. */
  readonly portraits: ReadonlySignal<string>;
  /** From 0 to 1 while anything that is wanted is on its way, and otherwise null. */
  readonly progress: ReadonlySignal<number | null>;
  /** Supplies that mustn't appear yet. The list only shrinks, so that a switch in a fight never changes the game. */
  readonly withheld = signal<readonly SupplyKind[]>(SUPPLY_KINDS);
  /** What was asked for before the main models were here. */
  readonly waiting = signal<(() => void) | null>(null);
  /** What would be started is a challenge, and so waits for the supplies' models as well. */
  readonly challenge = signal(false);
  /** What was waiting when a main model failed. It goes ahead once the player has answered the message. */
  halted: (() => void) | null = null;
  /** The player has chosen to play on, so any other model that is still on its way may fail unannounced. */
  private resigned = false;
  /** If Try again fails too, the host may have replaced this page's files with a newer release's. */
  private retried = false;
  private patient: (() => void) | null = null;
  private readonly models: Models;
  /** Counts the changes that outdate a sheet of portraits. */
  private readonly sittings = signal(0);

  constructor(
    private readonly mode: ReadonlySignal<ModelMode>,
    view: View,
    private readonly notices: Notices,
  ) {
    const models = new Models((slot) => {
      if (mode.value === 'code' || this.resigned) return;
      // Play doesn't begin behind the message: the player chooses between trying again and playing on.
      if (this.waiting.value && MAIN_SLOTS.some((main) => main === slot)) {
        this.halted = this.waiting.value;
        this.waiting.value = null;
      }
      notices.post({ kind: 'modelsFailed', again: this.retried });
    });
    this.models = models;
    const wanted = computed(() => mode.value === 'detailed');
    const busy = computed(() => wanted.value && models.pending.value.length > 0);
    this.progress = computed(() => (busy.value ? models.progress.value : null));

    effect(() => {
      const detailed = wanted.value;
      untracked(() => (detailed ? this.fetch() : notices.withdraw('modelsFailed')));
    });
    effect(() => {
      const pending = models.pending.value;
      this.withheld.value = this.withheld.peek().filter((kind) => pending.includes(`pickup-${kind}`));
    });
    const sit = (): void => {
      this.sittings.value = this.sittings.peek() + 1;
    };
    const shown = computed(() => (wanted.value ? models.arrived.value : null));
    effect(() => {
      view.showModels(shown.value ?? {});
      if (!busy.value) sit();
    });
    // A sheet that was drawn while the context was lost is blank.
    view.canvas.addEventListener('webglcontextrestored', sit);
    this.portraits = this.sheet(() => view.drawPortraits());
    effect(() => {
      const action = this.waiting.value;
      const whole = this.challenge.value || action === this.patient;
      const awaited = models.mainPending.value || (whole && models.suppliesPending.value);
      if (!action || (wanted.value && awaited)) return;
      this.waiting.value = null;
      untracked(action);
    });
  }

  /** The URL of a sheet of pictures of models, which is drawn again whenever it is outdated. */
  sheet(draw: () => string): ReadonlySignal<string> {
    const url = signal('');
    this.sittings.subscribe(() => {
      url.value = draw();
    });
    return url;
  }

  /** For a game that is under way already: any supply may lie on its field, so it waits for their models too. */
  whenAllHere(action: () => void): void {
    this.waiting.value = this.patient = action;
  }

  /** Adds slots to the detailed set. They are fetched now if that set is chosen, or else when it is. Play doesn't wait. */
  want(slots: readonly SlotName[]): void {
    this.models.want(slots);
    if (this.mode.peek() === 'detailed') this.fetch();
  }

  /** The player's answer to the message that models didn't arrive. */
  answer(retry: boolean): void {
    this.resigned = true;
    this.retried = retry;
    if (retry) this.fetch();
    else this.notices.withdraw('modelsFailed');
    const action = this.halted;
    this.halted = null;
    this.waiting.value ??= action;
  }

  private fetch(): void {
    this.resigned = false;
    this.notices.withdraw('modelsFailed');
    this.models.fetch();
  }
}
