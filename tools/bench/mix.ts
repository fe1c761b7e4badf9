import { CEILING } from '../../src/audio/mix/master';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { figure, type Measure, type Row } from './lab';
import type { Levels } from './page/studio';
import { pageScript } from './page-script';

const SECONDS = 30;

/** The highest peak and the highest RMS among some takes. */
function loudest(mix: string, takes: readonly Levels[]): Row {
  const peak = Math.max(...takes.map((take) => take.peak));
  const rms = Math.max(...takes.map((take) => take.rms));
  return {
    measure: `Peak of the sound: ${mix}`,
    target: figure(CEILING, 2),
    found: `${figure(peak, 2)}, at ${figure(rms)} dBFS RMS`,
    holds: peak > 0 && peak <= Math.fround(CEILING),
  };
}

export const MIX: Measure = {
  method:
    `The game's mixer plays ${SECONDS} s into an offline audio context at 48 kHz, which stops for each frame. ` +
    "The Siege is played once with each weapon, and the loudest counts. RMS is unweighted, over a take's length.",
  take: (lab) =>
    lab.withPage({}, async ({ page }) => {
      await page.addScriptTag({ content: await pageScript('mixes') });
      const take = (scene: string): Promise<Levels> => page.evaluate(`mixes.measure(mixes.${scene}, ${SECONDS})`);
      const rows = [loudest('Classic in co-op', [await take('classic()')])];
      for (const speed of [1, 4]) {
        const takes: Levels[] = [];
        for (const weapon of WEAPON_IDS) takes.push(await take(`siege('${weapon}', ${speed})`));
        rows.push(loudest(`that Siege in co-op, at ${speed}×`, takes));
      }
      return [...rows, loudest('every cue in each frame', [await take('din()')])];
    }),
};
