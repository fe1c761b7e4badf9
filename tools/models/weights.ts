import { MAIN_SLOTS, type Manifest, SLOT_NAMES, type SlotName, TOWER_SLOTS } from '../../src/content/slots';

/** Bytes. Those of the models that play waits for are what Siege's code and sprites leave of its 1,800 kB. */
const LIMITS: [group: string, slots: readonly SlotName[], most: number][] = [
  ['the models that play waits for', MAIN_SLOTS, 1_400_000],
  ['the towers', TOWER_SLOTS, 900_000],
  ['all the models', SLOT_NAMES, 3_500_000],
];

/** A line for each group that is too heavy. It is no refusal, as a set may be over while it is half replaced. */
export function weightWarnings(manifest: Partial<Manifest>): string[] {
  return LIMITS.flatMap(([group, slots, most]) => {
    const bytes = slots.reduce((sum, slot) => sum + (manifest[slot]?.bytes ?? 0), 0);
    return bytes > most ? `warning: ${group} weigh ${Math.ceil(bytes / 1000)} kB, over their ${most / 1000} kB` : [];
  });
}
