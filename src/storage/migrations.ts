import * as v from 'valibot';
import { DEFAULT_KEYS, SIEGE_ACTIONS, WEAPON_ACTIONS } from '../content/keys';
import { FIRST_WEAPON } from '../content/weapons/names';

/** Only what a migration reads. The rest is checked once it is of the latest version. */
export const VERSION_1 = v.looseObject({
  version: v.literal(1),
  best: v.looseObject({}),
  settings: v.looseObject({ keys: v.record(v.string(), v.string()) }),
});

/** For a new action whose default the player has given to another. There are more than a profile has keys. */
const SPARE_KEYS = [...'QTGVBXZHYUIOKLERFNJMPCWASD'].map((letter) => `Key${letter}`);

function toVersion2(profile: v.InferOutput<typeof VERSION_1>): object {
  const keys = { ...profile.settings.keys };
  const isFree = (code: string): boolean => !Object.values(keys).includes(code);
  const added = [...SIEGE_ACTIONS, ...WEAPON_ACTIONS];
  const displaced = added.filter((action) => !isFree(DEFAULT_KEYS[action]));
  for (const action of added) if (!displaced.includes(action)) keys[action] = DEFAULT_KEYS[action];
  for (const action of displaced) keys[action] = SPARE_KEYS.find(isFree) as string;
  return {
    ...profile,
    version: 2,
    best: { ...profile.best, arsenal: 0 },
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
    settings: { ...profile.settings, partner: false, arsenal: false, arsenalTaught: false, keys },
  };
}

/** Brings an older profile up to the latest version. Anything else is returned as it is. */
export function migrate(stored: unknown): unknown {
  return v.is(VERSION_1, stored) ? toVersion2(stored) : stored;
}
