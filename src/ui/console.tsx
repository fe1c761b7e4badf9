import '@fontsource/barlow-semi-condensed/latin-500.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import '@fontsource/big-shoulders-stencil/latin-800.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/orders.css';
import './styles/title.css';
import './styles/hud.css';
import './styles/panels.css';
import './styles/models.css';
import './styles/settings.css';
import './styles/sharing.css';
import './styles/touch.css';
import { computed, effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { type Desk, DeskContext, type Face } from './desk';
import { ignoreDoublePresses } from './double-press';
import { yieldWheel } from './embedded';
import { markKeyedFocus, returnFocus } from './focus';
import { markPageZoom } from './page-zoom';
import { Announcer } from './parts/announcer';
import { ModelProgress } from './parts/model-switch';
import { Notices } from './parts/notices';
import { Pending } from './parts/pending';
import { hangPortraits } from './parts/portrait-sheet';
import { Title } from './screens/title';
import { Settings } from './sheets/settings';
import { learnLayout } from './text/key-names';
import { t } from './text/translate';

/** Those that are the same in every mode. The others are its face's. */
const SCREENS: Face['screens'] = { title: Title };

function Console({ desk }: { desk: Desk }): VNode {
  const [screen, sheet, face] = [desk.screen.value, desk.sheet.value, desk.face.value];
  const sheets = {
    ...desk.handbook.value,
    ...desk.speller.value,
    ...face.sheets,
    settings: Settings,
    logbook: desk.logbookSheet.value,
  };
  // The screen stays up while a sheet is on its way, or in a siege the menu.
  const Front = (sheet && sheets[sheet]) ?? SCREENS[screen] ?? face.screens[screen] ?? (sheet && sheets.menu);
  return (
    <DeskContext.Provider value={desk}>
      {screen !== 'title' && screen !== 'ending' && <face.Hud />}
      {Front && <Front />}
      <ModelProgress />
      <Pending sheetMissing={!!sheet && !sheets[sheet]} />
      <Notices />
      <Announcer />
    </DeskContext.Provider>
  );
}

export function showConsole(root: HTMLElement, desk: Desk): void {
  hangPortraits('.portrait', desk.portraits);
  effect(() => root.setAttribute('data-device', desk.device.value));
  markKeyedFocus(root);
  computed(() => desk.sheet.value ?? (desk.screen.value === 'replay' ? 'replay' : null)).subscribe(
    returnFocus(root, () => desk.screen.value === 'play'),
  );
  markPageZoom();
  yieldWheel();
  ignoreDoublePresses();
  learnLayout();
  render(<Console desk={desk} />, root);
}

export function showNoWebGL(root: HTMLElement): void {
  render(
    <div class="veil">
      <section class="panel" role="alert">
        <h1>{t('name')}</h1>
        <p>{t('noWebGL')}</p>
      </section>
    </div>,
    root,
  );
}
