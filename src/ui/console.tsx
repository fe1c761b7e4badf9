import '@fontsource/barlow-semi-condensed/latin-500.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import '@fontsource/big-shoulders-stencil/latin-800.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/title.css';
import './styles/hud.css';
import './styles/panels.css';
import './styles/models.css';
import './styles/settings.css';
import './styles/touch.css';
import { effect } from '@preact/signals';
import { type FunctionComponent, render, type VNode } from 'preact';
import { type Desk, DeskContext, type Screen, type Sheet } from './desk';
import { Hud } from './hud/hud';
import { Announcer } from './parts/announcer';
import { ModelProgress } from './parts/model-switch';
import { Notices } from './parts/notices';
import { Ending } from './screens/ending';
import { Paused } from './screens/paused';
import { Lost, Won } from './screens/result';
import { Title } from './screens/title';
import { Credits } from './sheets/credits';
import { Guide } from './sheets/guide';
import { Settings } from './sheets/settings';
import { Stages } from './sheets/stages';
import { learnLayout } from './text/key-names';
import { t } from './text/translate';

const SCREENS: Record<Screen, FunctionComponent> = {
  title: Title,
  play: () => null,
  paused: Paused,
  won: Won,
  lost: Lost,
  ending: Ending,
};

const SHEETS: Record<Sheet, FunctionComponent> = { stages: Stages, guide: Guide, settings: Settings, credits: Credits };

function Console({ desk }: { desk: Desk }): VNode {
  const screen = desk.screen.value;
  const Front = desk.sheet.value ? SHEETS[desk.sheet.value] : SCREENS[screen];
  return (
    <DeskContext.Provider value={desk}>
      {screen !== 'title' && screen !== 'ending' && <Hud />}
      <Front />
      <ModelProgress />
      <Notices />
      <Announcer />
    </DeskContext.Provider>
  );
}

export function showConsole(root: HTMLElement, desk: Desk): void {
  effect(() => root.style.setProperty('--portraits', `url(${desk.portraits.value})`));
  effect(() => root.setAttribute('data-device', desk.device.value));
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
