import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { Library } from '../../../src/app/construction/library';
import { Workbench } from '../../../src/app/construction/workbench';
import { Workshop } from '../../../src/app/construction/workshop';
import { Flow } from '../../../src/app/flow';
import { CUSTOM_LIMITS } from '../../../src/content/custom-stage';
import { createGame } from '../../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { DRAFT_KEY, DraftStore } from '../../../src/storage/draft';
import { freeName } from '../../../src/storage/free-name';
import { EMPTY, MILLRACE } from './stages';

const SNOWY = { ...EMPTY, biome: 'snow' };
const NAMESAKE = { ...MILLRACE, name: EMPTY.name };

function workshop(saved = []) {
  const stages = signal(saved);
  const remarks = [];
  const bench = new Workbench({ stage: EMPTY, base: EMPTY });
  const changeStages = (change) => {
    stages.value = change(stages.value);
  };
  const library = new Library({ stages, changeStages }, bench, (remark) => remarks.push(remark));
  return { stages, remarks, bench, library, answer: (name) => library.question.value.answers[name]() };
}

describe('renaming', () => {
  const QUAY = { ...EMPTY, name: 'Quay' };

  test('keeps the stage in its place, and leaves the draft of another alone', () => {
    const { stages, bench, library } = workshop([MILLRACE, EMPTY]);
    library.rename(MILLRACE, 'Quay');
    expect([stages.value, bench.stage.value]).toEqual([[{ ...MILLRACE, name: 'Quay' }, EMPTY], EMPTY]);
  });

  test('takes its draft along, with the unsaved changes and their history', () => {
    const { stages, bench, library } = workshop([EMPTY]);
    bench.change({ biome: 'snow' });
    library.rename(EMPTY, 'Quay');
    bench.undo();
    expect([stages.value, bench.stage.value, bench.unsaved.value]).toEqual([[QUAY], QUAY, false]);
    bench.redo();
    library.save();
    expect([stages.value, library.question.value]).toEqual([[{ ...QUAY, biome: 'snow' }], null]);
  });

  test('leaves a draft the name that it was given', () => {
    const { bench, library } = workshop([EMPTY]);
    bench.change({ name: 'Copy' });
    library.rename(EMPTY, 'Quay');
    expect(bench.draft.value).toEqual({ stage: { ...EMPTY, name: 'Copy' }, base: QUAY });
  });

  test('to its own name changes and says nothing', () => {
    const { stages, remarks, library } = workshop([EMPTY]);
    library.rename(EMPTY, EMPTY.name);
    expect([stages.value, remarks]).toEqual([[EMPTY], []]);
  });

  test.each([
    ['changed the stage', [SNOWY]],
    ['taken the name', [EMPTY, { ...MILLRACE, name: 'Quay' }]],
  ])('is refused once another tab has %s', (_, saved) => {
    const { stages, remarks, bench, library } = workshop(saved);
    library.rename(EMPTY, 'Quay');
    expect([stages.value, bench.stage.value, remarks]).toEqual([saved, EMPTY, [{ kind: 'stale' }]]);
  });
});

test('deleting a stage that another tab has just renamed says so, and keeps it', () => {
  const { stages, remarks, library, answer } = workshop([EMPTY]);
  library.remove(EMPTY);
  stages.value = [{ ...EMPTY, name: 'Weir' }];
  answer('remove');
  expect([stages.value.length, remarks]).toEqual([1, [{ kind: 'stale' }]]);
});

describe('saving', () => {
  test('again takes the place of the last save unasked, also after an undo', () => {
    const { stages, bench, library } = workshop();
    library.save();
    bench.change({ biome: 'snow' });
    library.save();
    expect([stages.value, bench.unsaved.value]).toEqual([[SNOWY], false]);
    bench.undo();
    expect(bench.unsaved.value).toBe(true);
    library.save();
    expect([stages.value, library.question.value]).toEqual([[EMPTY], null]);
  });

  test('under a new name leaves the old stage', () => {
    const { stages, bench, library } = workshop([EMPTY]);
    bench.change({ name: '灯台' });
    library.save();
    expect(stages.value).toEqual([{ ...EMPTY, name: '灯台' }, EMPTY]);
  });

  test.each([
    ['a saved stage says that the old one stays', [EMPTY], { kept: EMPTY.name }],
    ['one that was never saved speaks of no other', [MILLRACE], {}],
  ])('under a new name, %s', (_, saved, more) => {
    const { remarks, bench, library } = workshop(saved);
    bench.change({ name: 'Quay' });
    library.save();
    library.save();
    expect(remarks).toEqual([
      { kind: 'saved', name: 'Quay', ...more },
      { kind: 'saved', name: 'Quay' },
    ]);
  });

  test.each([
    ['keepBoth', [{ ...EMPTY, name: 'Yard 2' }, NAMESAKE]],
    ['replace', [EMPTY]],
  ])('over another stage of that name asks first: %s', (choice, expected) => {
    const { stages, bench, library, answer } = workshop([NAMESAKE]);
    library.save();
    expect([stages.value, library.question.value.stage]).toEqual([[NAMESAKE], NAMESAKE]);
    answer(choice);
    expect([stages.value, bench.stage.value, library.question.value]).toEqual([expected, expected[0], null]);
  });

  test('beside a namesake says so if the same stage is there under another name', () => {
    const twin = { ...EMPTY, name: 'Fort' };
    const { stages, remarks, library, answer } = workshop([NAMESAKE, twin]);
    library.save();
    answer('keepBoth');
    expect([stages.value, remarks]).toEqual([[twin, NAMESAKE], [{ kind: 'saved', name: 'Fort', twin: true }]]);
  });

  test('asks when another tab has changed the stage since', () => {
    const { stages, library } = workshop();
    library.save();
    stages.value = [SNOWY];
    library.save();
    expect([stages.value, library.question.value.kind]).toEqual([[SNOWY], 'clash']);
  });

  test('past the limit is refused, and the draft is then not replaced', () => {
    const full = Array.from({ length: CUSTOM_LIMITS.saved }, (_, index) => ({ ...EMPTY, name: String(index) }));
    const { stages, remarks, bench, library, answer } = workshop(full);
    bench.change({ biome: 'snow' });
    library.open(MILLRACE, () => {});
    answer('saveFirst');
    expect([stages.value, bench.stage.value, remarks]).toEqual([full, SNOWY, [{ kind: 'full', most: 100 }]]);
  });

  test('a shared stage is kept once, beside its namesake, and leaves the draft alone', () => {
    const { stages, bench, library } = workshop([EMPTY]);
    library.keep(NAMESAKE);
    library.keep(NAMESAKE);
    expect([stages.value, bench.stage.value]).toEqual([[{ ...NAMESAKE, name: 'Yard 2' }, EMPTY], EMPTY]);
  });

  test('a number fits after the longest name, and splits no character', () => {
    const name = '🌲'.repeat(20);
    expect(freeName(name, [{ name }])).toBe(`${'🌲'.repeat(19)} 2`);
  });
});

describe('opening a stage', () => {
  test.each([
    ['saveFirst', [SNOWY]],
    ['discard', []],
  ])('over unsaved changes asks first, and can still be undone: %s', (choice, saved) => {
    const { stages, bench, library, answer } = workshop();
    bench.change({ biome: 'snow' });
    library.open(MILLRACE, () => {});
    expect(bench.stage.value).toEqual(SNOWY);
    answer(choice);
    expect([stages.value, bench.stage.value]).toEqual([saved, MILLRACE]);
    bench.undo();
    expect(bench.stage.value).toEqual(SNOWY);
  });

  test('over the same unsaved one doesn’t ask, and leaves it unsaved', () => {
    const { bench, library } = workshop();
    const opened = vi.fn();
    bench.change({ biome: 'snow' });
    library.open(structuredClone(SNOWY), opened);
    expect([library.question.value, opened.mock.calls.length, bench.unsaved.value]).toEqual([null, 1, true]);
  });

  test('over an untouched one doesn’t ask', () => {
    const { bench, library } = workshop();
    library.open(MILLRACE, () => {});
    expect([bench.stage.value, library.question.value]).toEqual([MILLRACE, null]);
  });
});

test('deleting asks first, and spares a stage that has been changed meanwhile', () => {
  const { stages, library, answer } = workshop([EMPTY, MILLRACE]);
  library.remove(MILLRACE);
  expect(stages.value).toHaveLength(2);
  answer('remove');
  expect(stages.value).toEqual([EMPTY]);
  library.remove(EMPTY);
  stages.value = [SNOWY];
  answer('remove');
  expect(stages.value).toEqual([SNOWY]);
});

test('a draft that changes while a replay covers the editor is on the field when the replay is closed', () => {
  const { bench } = workshop();
  const flow = new Flow(DEFAULT_SETUP);
  new Workshop({ flow, bench, view: { lay() {} }, layer: {}, lobby: { withdraw() {} } }).back();
  flow.watch({ held: signal(false) }, createGame(DEFAULT_SETUP));
  bench.replace({ stage: MILLRACE, base: MILLRACE });
  flow.stopWatching();
  expect(flow.game.value.stage.rows).toEqual(MILLRACE.rows);
});

describe('the stored draft', () => {
  function storeOf(text) {
    const items = new Map(text ? [[DRAFT_KEY, text]] : []);
    const troubles = [];
    const storage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
    const store = new DraftStore(
      () => storage,
      (trouble) => troubles.push(trouble),
    );
    return { items, storage, troubles, store };
  }
  const DRAFT = { stage: SNOWY, base: EMPTY };

  test('of version 1 still opens', () => {
    const { store } = storeOf(readFileSync(new URL('../../fixtures/draft-v1.json', import.meta.url), 'utf8'));
    expect(store.read()).toEqual(DRAFT);
  });

  test('that is damaged is set aside for the last good one', () => {
    const { items, troubles, store } = storeOf();
    store.write(DRAFT);
    items.set(DRAFT_KEY, '{"version":1');
    expect([store.read(), troubles, items.get(`${DRAFT_KEY}.damaged`)]).toEqual([DRAFT, ['damaged'], '{"version":1']);
  });

  test('of a newer version is never written over', () => {
    const { items, troubles, store } = storeOf('{"version":2}');
    expect(store.read()).toBeNull();
    store.write(DRAFT);
    expect([items.get(DRAFT_KEY), troubles]).toEqual(['{"version":2}', ['newer']]);
  });

  test('in full storage is reported once', () => {
    const { storage, troubles, store } = storeOf();
    storage.setItem = () => {
      throw new Error('full');
    };
    store.write(DRAFT);
    store.write(DRAFT);
    expect(troubles).toEqual(['blocked']);
  });
});
