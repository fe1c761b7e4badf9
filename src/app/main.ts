import { effect } from '@preact/signals';
import { readLink } from '../storage/link';
import { showConsole, showNoWebGL } from '../ui/console';
import { View } from '../view/view';
import { Notices } from './notices';
import { keepOffline } from './offline';
import { Preferences } from './preferences';
import { Speech } from './speech';
import { wire } from './wiring';

const root = document.getElementById('console') as HTMLElement;
const canvas = document.getElementById('field') as HTMLCanvasElement;
const signs = document.getElementById('signs') as HTMLCanvasElement;

const link = readLink(location.search);
const notices = new Notices();
for (const refused of link.refused) notices.post({ kind: 'badLink', ...refused });

const preferences = new Preferences(link, (kind) => notices.postOnce({ kind }));
const speech = new Speech(preferences.language, notices);
const worded = speech.want('common');

const context = canvas.getContext('webgl2', {
  antialias: preferences.antialias.value,
  alpha: true,
  stencil: true,
  powerPreference: 'high-performance',
});

if (context) {
  const desk = wire({ link, canvas, view: new View(context, signs), preferences, speech, notices });
  effect(() => preferences.follow(desk.setup.value));
  void worded.then(() => showConsole(root, desk));
  keepOffline(desk);
} else void worded.then(() => showNoWebGL(root));
