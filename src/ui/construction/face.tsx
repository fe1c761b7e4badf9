import './styles/bench.css';
import './styles/gift.css';
import './styles/compact.css';
import './styles/dialogs.css';
import './styles/letter-pad.css';
import type { FunctionComponent } from 'preact';
import { type Face, useDesk } from '../desk';
import { hangPortraits } from '../parts/portrait-sheet';
import { type Bench, BenchContext } from './bench';
import { Editor } from './editor';
import { Remarks } from './remarks';
import { Paused, Result, WayBack } from './trial';

/** The console in the editor, and while a custom stage is played with the campaign's HUD. */
export function constructionFace(campaign: Face, bench: Bench): Face {
  hangPortraits('.bench-swatch', bench.swatches);
  const seated =
    (Screen: FunctionComponent): FunctionComponent =>
    () => (
      <BenchContext.Provider value={bench}>
        <Screen />
        <Remarks />
      </BenchContext.Provider>
    );
  const result = seated(Result);
  return {
    ...campaign,
    Hud: () => (useDesk().screen.value === 'editor' ? null : <campaign.Hud />),
    screens: { editor: seated(Editor), play: seated(WayBack), paused: seated(Paused), won: result, lost: result },
  };
}
