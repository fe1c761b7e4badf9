import type { Plugin } from 'vite';

/**
 * By file of three's renderer: all that the rest asks of it while the feature is unused. The renderer itself draws only
 * the sky's reflection, with no lights, shadows or background. `src/view/draw` draws the rest.
 */
const STAND_INS: Record<string, string> = {
  WebXRManager: `
    import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher {
      enabled = false;
      isPresenting = false;
      getEnvironmentBlendMode() {}
      setAnimationLoop() {}
      dispose() {}
    }`,
  WebGLClipping:
    'export class WebGLClipping { numPlanes = 0; numIntersection = 0; uniform = {}; init() { return false; } }',
  WebGLCubeMaps: 'export class WebGLCubeMaps { get(texture) { return texture; } dispose() {} }',
  WebGLCubeUVMaps: 'export class WebGLCubeUVMaps { get(texture) { return texture; } dispose() {} }',
  WebGLMorphtargets: 'export class WebGLMorphtargets { update() {} }',
  WebGLBackground: `
    export class WebGLBackground {
      getClearColor() { return { r: 0, g: 0, b: 0 }; }
      addToRenderList() {}
      render() {}
      dispose() {}
    }`,
  WebGLShadowMap: 'export class WebGLShadowMap { render() {} }',
  WebGLMaterials: 'export class WebGLMaterials { refreshMaterialUniforms() {} }',
  WebGLUniformsGroups: 'export class WebGLUniformsGroups { dispose() {} }',
};

/** The built-in shaders but those of the standard, basic and depth materials. One that is used fails to compile. */
const SHADERS = [
  ...['background', 'backgroundCube', 'cube', 'distanceRGBA', 'equirect', 'linedashed', 'meshlambert', 'meshmatcap'],
  ...['meshnormal', 'meshphong', 'meshtoon', 'points', 'shadow', 'sprite'],
];
const NO_SHADER = `export const vertex = '\\n#error left out by lean-three.ts\\n', fragment = vertex;`;

/** How the names start of the chunks of those shaders, and of features that no model of the game's can have. */
const CHUNKS = [
  ...['alphahash', 'batching', 'bsdfs', 'bumpmap', 'clearcoat', 'clipping', 'displacementmap', 'dithering'],
  ...['envmap_fragment', 'envmap_vertex', 'gradientmap', 'iridescence', 'lights_lambert', 'lights_phong'],
  ...['lights_toon', 'logdepthbuf', 'map_particle', 'morph', 'shadowmask', 'skin', 'transmission'],
];

/** The game gives its colours as numbers, tones them with ACES, and has no texture in a graphics card's own compression. */
const COLOUR_NAMES = /(?<=const _colorKeywords = \{)[^}]+/;
const OTHER_TONE_MAPPINGS = /const mat3 LINEAR_REC2020_TO_LINEAR_SRGB[^`]+/;

const COMPRESSED_FORMATS = /\/\/ S3TC[\s\S]+(?=if \( p === UnsignedInt248Type)/;

/** No outline has a hole, or so many corners that an index of them would pay. */
const HOLES = /(?<=if \(hasHoles\) )outerNode = eliminateHoles\([^)]+\)/;
const INDEXING = /data\.length > 80 \* dim|!pass && invSize|invSize(?= \? isEarHashed)/g;

const CUTS: { file: RegExp; rest: string }[] = [
  ...Object.entries(STAND_INS).map(([name, rest]) => [`web\\w+/${name}`, rest] as const),
  ...SHADERS.map((name) => [`shaders/ShaderLib/${name}\\.glsl`, NO_SHADER] as const),
  ...CHUNKS.map((name) => [`shaders/ShaderChunk/${name}\\w*\\.glsl`, `export default '';`] as const),
].map(([path, rest]) => ({ file: new RegExp(`three/src/renderers/${path}\\.js$`), rest }));

/**
 * Builds three from its sources, without the features that the game has no use for. Its own bundle is one module, so
 * the page's script would hold every part of it that any later script uses.
 */
export function leanThree(): Plugin {
  return {
    name: 'beaconhold:three',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: {
      filter: { id: CUTS.map(({ file }) => file) },
      handler: (id) => CUTS.find(({ file }) => file.test(id))?.rest,
    },
    transform: {
      filter: {
        id: /three\/src\/(math\/Color|extras\/lib\/earcut|renderers\/webgl\/WebGLUtils|renderers\/shaders\/ShaderChunk\/tonemapping_pars_fragment\.glsl)\.js$/,
      },
      order: 'pre',
      handler(code, id) {
        const rest = code
          .replace(COLOUR_NAMES, '')
          .replace(OTHER_TONE_MAPPINGS, '')
          .replace(COMPRESSED_FORMATS, '')
          .replace(HOLES, `throw new Error('Holes are left out by lean-three.ts')`)
          .replace(INDEXING, 'false');
        return rest === code ? this.error(`Nothing was left out of ${id}. Has three changed?`) : rest;
      },
    },
    buildEnd(failure) {
      const ids = [...this.getModuleIds()];
      const missed = CUTS.find(({ file }) => !ids.some((id) => file.test(id)));
      if (!failure && missed) this.error(`No file matches ${missed.file}, so it wasn't left out. Has three changed?`);
    },
  };
}
