import { signal } from '@preact/signals';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { keepDraft } from '../../../src/app/construction/keep-draft';
import { Library } from '../../../src/app/construction/library';
import { Workbench } from '../../../src/app/construction/workbench';
import { BIOMES } from '../../../src/content/stage';
import { DRAFT_KEY } from '../../../src/storage/draft';
import { EMPTY, MILLRACE } from './stages';

afterEach(() => vi.unstubAllGlobals());

/** Tabs on a mock of one profile's storage. A tab hears of the others' writes, in their order, when it catches up. */
function browser() {
  const disk = { stages: [EMPTY, MILLRACE], draft: { stage: EMPTY, base: EMPTY } };
  const writes = [];
  const open = () => {
    let heard = writes.length;
    const stages = signal(structuredClone(disk.stages));
    const bench = new Workbench(structuredClone(disk.draft));
    const changeStages = (change) => {
      disk.stages = change(structuredClone(disk.stages));
      writes.push({ by: bench, list: disk.stages });
      stages.value = disk.stages;
    };
    const write = (draft) => {
      disk.draft = draft;
      writes.push({ by: bench });
    };
    const listen = vi.fn();
    vi.stubGlobal('addEventListener', listen);
    keepDraft(bench, { read: () => structuredClone(disk.draft), write }, stages);
    const catchUp = () => {
      const [[, hear]] = listen.mock.calls;
      for (const { list } of writes.slice(heard).filter(({ by }) => by !== bench)) {
        if (list) stages.value = structuredClone(list);
        else hear({ key: DRAFT_KEY });
      }
      heard = writes.length;
    };
    return { bench, library: new Library({ stages, changeStages }, bench, () => {}), catchUp };
  };
  return { disk, open };
}

const ACTS = {
  change: ({ bench }, _, pick) => bench.change({ biome: BIOMES[pick % BIOMES.length] }),
  save: ({ library }) => library.save(),
  undo: ({ bench }) => bench.undo(),
  redo: ({ bench }) => bench.redo(),
  rename: ({ library }, stage, _, turn) => library.rename(stage, `Name ${turn}`),
};

test('no mix of changing, saving, renaming, undoing and redoing in two tabs makes a copy or a question', () => {
  const act = fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(ACTS)), fc.nat(11));
  fc.assert(
    fc.property(fc.array(act, { maxLength: 30, size: 'max' }), (acts) => {
      const { disk, open } = browser();
      const tabs = [open(), open()];
      for (const [turn, [tab, name, pick]] of acts.entries()) {
        ACTS[name](tabs[tab], disk.stages[pick % 2], pick, turn);
        tabs[1 - tab].catchUp();
        expect([disk.stages.length, tabs[tab].library.question.value]).toEqual([2, null]);
        expect(tabs.map(({ bench }) => bench.draft.value)).toEqual([disk.draft, disk.draft]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a renaming reaches a stage that is only among the steps to undo', () => {
  const { disk, open } = browser();
  const here = open();
  here.library.open(MILLRACE, () => {});
  open().library.rename(EMPTY, 'Quay');
  here.catchUp();
  here.bench.undo();
  here.library.save();
  expect(disk.stages).toEqual([{ ...EMPTY, name: 'Quay' }, MILLRACE]);
});

test('a tab that slept through a renaming and a change stores nothing over them, and can undo the change', () => {
  const { disk, open } = browser();
  const [sleeper, busy] = [open(), open()];
  const quay = { ...EMPTY, name: 'Quay' };
  busy.library.rename(EMPTY, 'Quay');
  busy.bench.change({ biome: 'snow' });
  sleeper.catchUp();
  expect(disk.draft).toEqual({ stage: { ...quay, biome: 'snow' }, base: quay });
  sleeper.bench.undo();
  expect(disk.draft).toEqual({ stage: quay, base: quay });
});

test('a copy that is saved in another tab is a step to undo, and the stage that it came from stays', () => {
  const { disk, open } = browser();
  const [here, there] = [open(), open()];
  there.bench.change({ name: 'Quay' });
  there.library.save();
  here.catchUp();
  expect([here.bench.stage.value.name, here.bench.unsaved.value]).toEqual(['Quay', false]);
  here.bench.undo();
  expect([here.bench.stage.value, disk.stages.length]).toEqual([EMPTY, 3]);
});
