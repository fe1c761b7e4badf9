import { batch, computed, signal } from '@preact/signals';
import manifest from '../../assets/models/manifest.json';
import { Downloader } from '../assets/downloader';
import { MAIN_SLOTS, type Manifest, OPENING_SLOTS, PICKUP_SLOTS, type SlotName } from '../content/slots';
import { type ModelSet, readModel } from '../view/models/detailed';

export const MANIFEST = manifest as Manifest;

/** The build puts each file's hash in its name. */
const URLS = import.meta.glob<string>('../../assets/models/*.glb', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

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
      this.wanted.value.reduce((sum, slot) => sum + MANIFEST[slot].bytes, 0),
  );
  private readonly downloader = new Downloader();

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
    const record = MANIFEST[slot];
    const model = await this.downloader
      .fetch({ ...record, url: URLS[`../../assets/models/${slot}.glb`] ?? '' }, (bytes) => {
        this.received.value = { ...this.received.peek(), [slot]: bytes };
      })
      .then((glb) => readModel(glb, record.muzzle))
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
