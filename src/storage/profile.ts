import * as v from 'valibot';
import { LANGUAGES, MODEL_MODES, QUALITY_NAMES } from '../content/choices';
import { DEFAULT_KEYS, KEY_ACTIONS } from '../content/keys';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../content/siege/names';
import { CLASSIC_STAGES } from '../content/stages';
import { FIRST_WEAPON, WEAPON_IDS } from '../content/weapons/names';
import { SAVED_STAGES } from './custom-stage';
import { migrate } from './migrations';
import { SafeSlot } from './safe-slot';
import { type Format, isVersionAbove, type Keeping, type StorageTrouble } from './slot';

export const PROFILE_KEY = 'beaconhold.profile';
const VERSION = 2;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SETTINGS = v.object({
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  /** Null follows the device. */
  language: v.nullable(v.picklist(LANGUAGES)),
  /** Null follows the frame rate. */
  quality: v.nullable(v.picklist(QUALITY_NAMES)),
  models: v.picklist(MODEL_MODES),
  shake: v.boolean(),
  rumble: v.boolean(),
  /** Whose tank the first gamepad drives in co-op. */
  padSeat: v.picklist([0, 1]),
  /** The bot was the last choice of who plays. */
  partner: v.boolean(),
  /** Weapon crates drop in Endless. */
  arsenal: v.boolean(),
  /** A crate's weapon has been fired, so its prompt is done. */
  arsenalTaught: v.boolean(),
  keys: v.object(v.entriesFromList(KEY_ACTIONS, v.string())),
});

const STAGE_RECORD = v.object({ medals: v.pipe(count, v.maxValue(TIER_NAMES.length)), highestWave: count });

const WEAPON = v.picklist(WEAPON_IDS);

const SIEGE = v.object({
  gold: count,
  stages: v.partial(v.object(v.entriesFromList(SIEGE_STAGE_IDS, STAGE_RECORD))),
  cards: v.pipe(v.array(v.string()), v.readonly()),
  /** Those that were bought, so never the free one. */
  weapons: v.pipe(v.array(WEAPON), v.readonly()),
  /** The weapon that each seat takes into a run. */
  carried: v.pipe(v.strictTuple([WEAPON, WEAPON]), v.readonly()),
  /** The first run's prompts are done, or were skipped. */
  taught: v.boolean(),
  /** By the id of each recent run, the waves that it has been paid for, and by its `prizeKey`, its prize. */
  paid: v.record(v.string(), count),
});

const CLEARED = v.object({
  /** The numbers of the stages that were won. */
  classic: v.array(v.pipe(count, v.minValue(1), v.maxValue(CLASSIC_STAGES.length))),
  /** Each seed has stages of its own, so this is only the highest number that was won. */
  endless: count,
});

export const PROFILE = v.object({
  version: v.literal(VERSION),
  /** `arsenal` is Endless with that option on. */
  best: v.object({ classic: count, endless: count, arsenal: count }),
  cleared: CLEARED,
  siege: SIEGE,
  /** Those made in Construction. */
  stages: SAVED_STAGES,
  settings: SETTINGS,
});

export type Settings = v.InferOutput<typeof SETTINGS>;
export type Profile = v.InferOutput<typeof PROFILE>;
export type { StorageTrouble };

export const NEW_PROFILE: Profile = {
  version: VERSION,
  best: { classic: 0, endless: 0, arsenal: 0 },
  cleared: { classic: [], endless: 0 },
  siege: {
    gold: 0,
    stages: {},
    cards: [],
    weapons: [],
    carried: [FIRST_WEAPON, FIRST_WEAPON],
    taught: false,
    paid: {},
  },
  stages: [],
  settings: {
    volume: 0.8,
    muted: false,
    language: null,
    quality: null,
    models: 'detailed',
    shake: true,
    rumble: true,
    padSeat: 0,
    partner: false,
    arsenal: false,
    arsenalTaught: false,
    keys: DEFAULT_KEYS,
  },
};

const FORMAT: Format<Profile> = {
  isNewer: (stored) => isVersionAbove(VERSION, stored),
  read(stored) {
    const profile = migrate(stored);
    return v.is(PROFILE, profile) ? profile : null;
  },
};

/** The player's profile. Where it can't be stored it lasts until the page closes, and `report` hears why, once. */
export class ProfileStore {
  private readonly slot: SafeSlot<Profile>;

  /** `current` starts as a new player's. */
  constructor(
    storage: () => Keeping,
    report: (trouble: StorageTrouble) => void,
    public current: Profile = NEW_PROFILE,
  ) {
    this.slot = new SafeSlot(storage, PROFILE_KEY, FORMAT, report);
    this.refresh();
  }

  /** Takes up what another tab has stored. */
  refresh(): Profile {
    this.current = this.slot.read() ?? this.current;
    return this.current;
  }

  /** The change applies to what is stored now, so that two tabs never undo each other. */
  update(change: (profile: Profile) => Profile): Profile {
    this.current = change(this.refresh());
    this.slot.write(this.current);
    return this.current;
  }
}
