import type { Sound } from '../../audio/sound';
import { WEAPON_CUES } from '../../audio/weapons/cues';
import { listenToWeapons } from '../../audio/weapons/hearing';
import { fitWeaponsToHud } from '../../ui/weapons/hud';
import type { View } from '../../view/view';
import { WeaponsLayer } from '../../view/weapons/layer';
import type { Notices } from '../notices';

/** Joins the weapons' picture, sound and HUD to the app's. This file is the one that is fetched, and it brings the others. */
export function joinWeapons(view: View, sound: Sound, notices: Notices): void {
  const { rack } = view.plug((backstage) => new WeaponsLayer(backstage));
  // As with the towers' models, play doesn't wait for the weapons' own.
  import('../../view/weapons/mounted-rig').then(
    ({ MountedRig }) => {
      rack.Rig = MountedRig;
      view.stale = true;
    },
    () => notices.post({ kind: 'arsenalFailed' }),
  );
  sound.learn(WEAPON_CUES);
  sound.attend(listenToWeapons);
  fitWeaponsToHud();
}
