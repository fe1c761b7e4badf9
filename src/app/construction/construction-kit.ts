import { computed, effect, signal } from '@preact/signals';
import type { CustomStage } from '../../content/custom-stage';
import { isBound } from '../../input/bindings';
import { watchBrush } from '../../input/brush-pointer';
import { emptyStage } from '../../sim/construction/beginnings';
import { footprint, sizeOf } from '../../sim/construction/footprint';
import { DraftStore } from '../../storage/draft';
import { freeName } from '../../storage/free-name';
import { tidyName } from '../../storage/shelf';
import type { StorageTrouble } from '../../storage/slot';
import { SeedSpeller } from '../../ui/construction/dialogs/seed-speller';
import { constructionFace } from '../../ui/construction/face';
import { word } from '../../ui/construction/text/word';
import { ConstructionLayer } from '../../view/construction/layer';
import type { View } from '../../view/view';
import type { Casting } from '../casting';
import type { Flow } from '../flow';
import type { Hands } from '../hands';
import type { Kit } from '../kit';
import type { Lobby } from '../lobby';
import type { Notices } from '../notices';
import type { Preferences } from '../preferences';
import { rollSeed } from '../seeds';
import { keepDraft } from './keep-draft';
import { createPainter } from './painter';
import { Presses } from './presses';
import { Workbench } from './workbench';
import { Workshop } from './workshop';

/** The title's, which come with this script as they are made of the editor's parts. */
export const SHEETS = { seed: SeedSpeller };

export interface ConstructionParts {
  flow: Flow;
  lobby: Lobby;
  view: View;
  hands: Hands;
  casting: Casting;
  preferences: Preferences;
  notices: Notices;
  /** Custom stages are played by its rules. */
  classic: Kit;
}

export interface ConstructionKit extends Kit {
  /** Shows the editor, or the stage that a link holds. */
  enter(packed?: string): Promise<void>;
  importFile(file: Blob): Promise<void>;
}

/** Joins the editor's parts to the app's. This file is the one that is fetched, and it brings all the others. */
export function constructionKit(parts: ConstructionParts): ConstructionKit {
  const { flow, lobby, view, hands, casting, preferences, notices, classic } = parts;
  const layer = view.plug((backstage) => new ConstructionLayer(backstage));
  const trouble = signal<StorageTrouble | null>(null);
  const store = new DraftStore(
    () => localStorage,
    (kind) => {
      trouble.value = kind;
    },
  );
  const blank = (): CustomStage => emptyStage(freeName(word('untitled'), preferences.stages.value));
  const bench = new Workbench(store.read() ?? { stage: blank(), base: blank() });
  keepDraft(bench, store, preferences.stages);

  const workshop = new Workshop({ flow, lobby, view, casting, layer, bench, shelf: preferences });
  const { library, gift, dialog, remark } = workshop;
  // Notices wait behind a remark, but the answer to the last file mustn't hide the answer to this one.
  computed(() => notices.list.value.at(-1)).subscribe((newest) => {
    if (newest && remark.peek()?.kind === 'refused') remark.value = null;
  });
  effect(() => {
    const kind = trouble.value;
    if (kind === 'blocked') notices.postOnce({ kind });
    else if (kind) remark.value = { kind };
  });

  const editing = (): boolean => flow.screen.value === 'editor';
  const aiming = signal(false);
  const painter = createPainter(bench, layer, aiming);
  const isOpen = (): boolean => editing() && !gift.value && !dialog.value && !library.question.value;
  const close = (): boolean => workshop.closeLetters() || workshop.close();
  const presses = new Presses({
    ...{ bench, layer, hands, aiming, camera: view.rig },
    isOpen,
    close,
    play: () => workshop.tryDraft(),
    save: () => workshop.save(),
  });
  effect(() => {
    const cursor = aiming.value || hands.device.value === 'gamepad' ? bench.cursor.value : null;
    layer.markings = gift.value ? null : { brush: bench.brush.value, cursor, warnings: bench.warnings.value };
  });
  bench.onMark = (brush, at) => {
    for (const middle of footprint(brush, at)) layer.stir(middle, sizeOf(brush));
  };

  // A custom stage's best lasts only while the stage stays as it is, and the page open.
  const bests = new WeakMap<CustomStage, number>();
  const best = signal(0);
  const keepBest: Kit['witness'] = ({ setup: { custom }, score }) => {
    if (!custom) return;
    best.value = Math.max(score, bests.get(custom) ?? 0);
    bests.set(custom, best.peek());
  };
  flow.game.subscribe(keepBest);

  return {
    rules: classic.rules,
    face: constructionFace(classic.face, {
      ...{
        bench,
        workshop,
        library,
        blank,
        rollSeed,
        tidyName,
        isTankKey: (code) => isBound(hands.bindings.value, code),
        saved: preferences.stages,
        swatches: casting.sheet(() => layer.drawSwatches()),
      },
      paintOn(surface) {
        watchBrush(surface, view.rig, painter);
        // The field has no ring: its cursor shows that the keys have come to it.
        surface.addEventListener('focus', () => {
          if (surface.matches('[data-keyed] *')) aiming.value = true;
        });
      },
    }),
    admit: classic.admit,
    after: classic.after,
    best: () => best.value,
    witness(game) {
      classic.witness(game);
      keepBest(game);
    },
    get camera() {
      return editing() ? 'tactical' : undefined;
    },
    get shortcuts() {
      return isOpen() ? { pause: () => workshop.tryDraft() } : undefined;
    },
    get partner() {
      return classic.partner;
    },
    take(press) {
      if (editing()) return presses.take(press);
      // The key that builds in Siege. On a gamepad its button also fires.
      if (press !== 'build' || hands.device.value === 'gamepad' || gift.value || flow.sheet.value) return false;
      workshop.back();
      return true;
    },
    stepBack() {
      if (!editing()) workshop.back();
      else if (close()) return true;
      // Behind a link's stage lies the page that held the link.
      else if (gift.value) return false;
      else workshop.leave();
      return true;
    },
    enter: (packed) => workshop.enter(packed),
    importFile: (file) => workshop.importFile(file),
  };
}
