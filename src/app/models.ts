import { batch, computed, signal } from '@preact/signals';
import { importScript } from '../assets/script';
import { MAIN_SLOTS, OPENING_SLOTS, PICKUP_SLOTS, type SlotName } from '../content/slots';
import type { ModelSet } from '../view/models/detailed';
import { MODEL_FACTS } from './model-facts';
import FETCHER_URL from './model-fetcher?script-url';

type Fetcher = typeof import('./model-fetcher');

/** The detailed models, on their way or here. */
export class Models {
  readonly arrived = signal<ModelSet>({});
  readonly pending = signal<readonly SlotName[]>([]);
  readonly mainPending = computed(() => MAIN_SLOTS.some((slot) => this.pending.value.includes(slot)));
  readonly suppliesPending = computed(() => PICKUP_SLOTS.some((slot) => this.pending.value.includes(slot)));
  private readonly received = signal<Partial<Record<SlotName, number>>>({});
  private readonly wanted = signal<readonly SlotName[]>(OPENING_SLOTS);
  /** From 0 to 1, by the bytes of all that is wanted. */
  readonly progress = computed(
    () =>
      Object.values(this.received.value).reduce((sum, bytes) => sum + bytes, 0) /
      this.wanted.value.reduce((sum, slot) => sum + MODEL_FACTS[slot].bytes, 0),
  );

  constructor(private readonly failed: (slot: SlotName) => void) {}

  /** Adds to what `fetch` asks for. */
  want(slots: readonly SlotName[]): void {
    this.wanted.value = [...new Set([...this.wanted.peek(), ...slots])];
  }

  /** Asks for each that is wanted and neither here nor on its way, the main ones first. */
  fetch(): void {
    const missing = this.wanted
      .peek()
      .filter((slot) => !this.arrived.peek()[slot] && !this.pending.peek().includes(slot));
    this.pending.value = [...this.pending.peek(), ...missing];
    for (const slot of missing) void this.load(slot);
  }

  private async load(slot: SlotName): Promise<void> {
    const progress = (bytes: number): void => {
      this.received.value = { ...this.received.peek(), [slot]: bytes };
    };
    const model = await importScript<Fetcher>(FETCHER_URL)
      .then(({ fetchModel }) => fetchModel(slot, progress))
      .catch((error: Error) => {
        console.warn(error.message);
        return null;
      });
    batch(() => {
      if (model) this.arrived.value = { ...this.arrived.value, [slot]: model };
      else this.failed(slot);
      this.pending.value = this.pending.value.filter((other) => other !== slot);
    });
  }
}
