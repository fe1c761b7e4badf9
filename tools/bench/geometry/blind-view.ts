import { join } from 'node:path';
import { SLOT_NAMES } from '../../../src/content/slots';
import type { ModelSet } from '../../../src/view/models/detailed';
import { readModel } from '../../../src/view/models/read-model';
import type { View } from '../../../src/view/view';
import { io, MODELS_FOLDER, readManifest } from '../../models/store';

/** In CSS pixels. */
export type Window = {
  width: number;
  height: number;
};

/** Answers with `known`, with a number for a constant, and with a function that does nothing for all else. */
function mock<Thing>(known: Record<string, unknown>): Thing {
  const nothing = (): object => ({});
  return new Proxy(known, {
    get: (_, name: string) => (known[name] ??= /^[A-Z]/.test(name) ? Object.keys(known).length : nothing),
  }) as Thing;
}

/**
 * The game's own view with Siege, the weapons and the HUD's turntable, in Node, on a mock of WebGL that draws nothing. It makes
 * the same calls as in a page, so its counts are the same. It follows `window`, which may be changed.
 */
export async function createBlindView(window: Window): Promise<View> {
  Object.assign(globalThis, {
    devicePixelRatio: 1,
    addEventListener() {},
    matchMedia: () => mock({ matches: false }),
    Path2D: class {},
    ResizeObserver: class {
      observe(): void {}
      disconnect(): void {}
    },
  });
  const [{ View }, { SiegeView }, { WeaponsLayer }, { MountedRig }] = await Promise.all([
    import('../../../src/view/view'),
    import('../../../src/view/siege'),
    import('../../../src/view/weapons/layer'),
    import('../../../src/view/weapons/mounted-rig'),
  ]);
  const pen = mock<CanvasRenderingContext2D>({ measureText: () => ({ width: 0 }) });
  const canvas = mock<HTMLCanvasElement>({
    getContext: () => pen,
    getBoundingClientRect: () => window,
    ownerDocument: { querySelectorAll: () => [] },
  });
  Object.assign(globalThis, { document: { createElement: () => canvas, fonts: mock({}) } });
  const context: WebGL2RenderingContext = mock({
    canvas,
    getParameter: (name: number) => (name === context.VERSION ? 'WebGL 2.0' : 4096),
    getShaderPrecisionFormat: () => ({ precision: 23 }),
    getExtension: (name: string) => (name === 'EXT_color_buffer_float' ? {} : null),
    getProgramParameter: (_: unknown, name: number) => (name === context.LINK_STATUS ? true : 0),
    isContextLost: () => false,
    getProgramInfoLog: () => '',
    getShaderInfoLog: () => '',
  });
  const view = new View(context, canvas);
  new SiegeView(view);
  view.plug((backstage) => new WeaponsLayer(backstage)).rack.Rig = MountedRig;
  const box = { left: 0, bottom: 44, width: 62, height: 44 };
  view.anchor('turntable', mock({ getBoundingClientRect: () => box }));
  return view;
}

/** The detailed models less their pictures, which Node can't decode. */
export async function readBareModels(): Promise<ModelSet> {
  const manifest = readManifest();
  const models: ModelSet = {};
  for (const slot of SLOT_NAMES) {
    const file = await io.read(join(MODELS_FOLDER, `${slot}.glb`));
    for (const texture of file.getRoot().listTextures()) texture.dispose();
    models[slot] = await readModel((await io.writeBinary(file)).slice().buffer, manifest[slot]?.muzzle);
  }
  return models;
}
