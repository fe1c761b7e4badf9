import '@fontsource/barlow-semi-condensed/latin-500.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import '@fontsource/big-shoulders-stencil/latin-800.css';
import '../../../src/ui/styles/base.css';
import '../../../src/ui/styles/controls.css';
import { render } from 'preact';
import { CATALOGUES } from '../../../src/ui/text/catalogues';
import { deviceLanguage } from '../../../src/ui/text/language';
import { addCatalogues, setLanguage, t } from '../../../src/ui/text/translate';
import { WEAPON_CATALOGUES } from '../../../src/ui/weapons/text/catalogues';
import { say } from '../../../src/ui/weapons/viewer/text/say';
import { Page } from './page';
import { steer } from './steering';

const root = document.querySelector('main') as HTMLElement;

addCatalogues('common', CATALOGUES);
addCatalogues('weapons', WEAPON_CATALOGUES);
setLanguage(deviceLanguage(navigator.languages));
document.title = `${t('name')} · ${say('title')}`;
render(<Page {...JSON.parse((document.getElementById('exhibits') as HTMLElement).textContent)} />, root);
steer(root);
