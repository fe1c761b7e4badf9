import { CUES } from '../../../src/audio/cues';
import { SiegeSound } from '../../../src/audio/siege';
import { SIEGE_CUES } from '../../../src/audio/siege/cues';
import { WEAPON_CUES } from '../../../src/audio/weapons/cues';
import { listenToWeapons } from '../../../src/audio/weapons/hearing';
import { seatBots } from '../../../src/bots';
import { seconds } from '../../../src/content/time';
import type { WeaponId } from '../../../src/content/weapons/names';
import { createGame } from '../../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { stepSiege } from '../../../src/sim/siege/step';
import { step } from '../../../src/sim/step';
import { TICKS_PER_FRAME } from '../pace';
import { createThrong, topUp } from '../throng';
import { type Levels, levelsOf, record, type Scene } from './studio';

const RAIDERS = 200;

/** Two skilled bots on stage 1. */
export function classic(): Scene {
  return (mixer) => {
    const game = createGame({ ...DEFAULT_SETUP, players: 2 });
    const bots = seatBots(game, 'skilled');
    return () => {
      for (let tick = 0; tick < TICKS_PER_FRAME; tick++) {
        step(game, bots());
        mixer.hear(game);
      }
      mixer.follow(game);
    };
  };
}

/** The benchmark's Siege, with two tanks that stand and fire. They let go now and then, so that a charge goes off. */
export function siege(weapon: WeaponId, speed: number): Scene {
  return (mixer) => {
    const game = createThrong({ players: 2, weapons: [weapon, weapon] });
    const sound = new SiegeSound(mixer);
    mixer.learn(WEAPON_CUES);
    return () => {
      for (let tick = 0; tick < speed * TICKS_PER_FRAME; tick++) {
        const command = { direction: null, fire: true, weapon: game.tick % seconds(3) < seconds(2.5) };
        topUp(game, RAIDERS);
        stepSiege(game, [command, command]);
        mixer.hear(game);
        sound.hear(game);
        for (const heard of listenToWeapons(game)) mixer.play(heard);
      }
      mixer.follow(game);
    };
  };
}

/** Every cue that there is, at full strength and in one speaker, in each frame. */
export function din(): Scene {
  const cues = { ...CUES, ...SIEGE_CUES, ...WEAPON_CUES };
  return (mixer) => {
    mixer.learn(cues);
    return () => {
      for (const cue of Object.keys(cues)) mixer.play({ cue, gain: 1, pan: 1 });
    };
  };
}

export async function measure(scene: Scene, length: number): Promise<Levels> {
  return levelsOf(await record(scene, length));
}
