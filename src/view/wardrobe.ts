import { type BufferGeometry, Color } from 'three';
import type { Muzzle, SlotName } from '../content/slots';
import type { Batch, Outfit } from './batch';
import { detailedMaterial, type HouseOptions } from './look/house';
import type { Weather } from './look/weather';
import { type DetailedModel, flatten, type ModelSet } from './models/detailed';

/** Player two's indigo, as it is at a brightness of 1. */
const SECOND_LIVERY = new Color(0.33, 0.5, 2.9);

export interface Fitting extends HouseOptions {
  seat?: number;
  /** Moves the model from where its file has it to where the code-built one is. */
  adjust?(geometry: BufferGeometry): BufferGeometry;
}

type Wearer = (outfit: (Outfit & { muzzle?: Muzzle }) | undefined) => void;

/** Swaps all that is drawn between the code-built and the detailed models. Nothing is rebuilt at a second swap. */
export class Wardrobe {
  private readonly followers: ((models: ModelSet) => void)[] = [];
  private shown: ModelSet = {};

  constructor(readonly weather: Weather) {}

  /** A slot that the set lacks is code-built. */
  show(models: ModelSet): void {
    this.shown = models;
    for (const follower of this.followers) follower(models);
  }

  /**
   * Calls `wear` whenever the slot changes: with its detailed outfit, or with nothing for the code-built one.
   * A detailed model that is on show already is worn at once.
   */
  follow(slot: SlotName, fitting: Fitting, wear: Wearer): void {
    let worn: DetailedModel | undefined;
    let outfit: Outfit | undefined;
    const follower = ({ [slot]: model }: ModelSet): void => {
      if (model === worn) return;
      worn = model;
      outfit ??= model && this.tailor(model, fitting);
      wear(model && outfit && { ...outfit, muzzle: model.muzzle });
    };
    this.followers.push(follower);
    follower(this.shown);
  }

  /** Has a batch show the slot's detailed model in place of its own, whenever there is one. */
  fit(batch: Batch, slot: SlotName, fitting: Fitting = {}): Batch {
    const own: Outfit = { geometry: batch.geometry, material: batch.material };
    this.follow(slot, fitting, (outfit) => batch.wear(outfit ?? own));
    return batch;
  }

  private tailor(model: DetailedModel, { seat, adjust, ...options }: Fitting): Outfit {
    const geometry = flatten(model, seat);
    return {
      geometry: adjust?.(geometry) ?? geometry,
      material: model.materials.map((material) =>
        detailedMaterial(material, this.weather, { ...options, livery: seat ? SECOND_LIVERY : undefined }),
      ),
    };
  }
}
