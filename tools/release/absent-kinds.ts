import type { Plugin } from 'vite';

const named = (suffix: string, names: string): string[] => names.split(' ').map((name) => name + suffix);

/** The classes of three's that the game never hands to the renderer. */
export const ABSENT_KINDS = [
  ...named('', 'ArrayCamera BatchedMesh FogExp2 LightProbe Line LOD Points SkinnedMesh Sprite'),
  ...named('Attribute', 'Float16Buffer GLBuffer'),
  ...named('Light', 'Ambient Hemisphere RectArea Spot'),
  ...named(
    'Material',
    'LineBasic MeshLambert MeshMatcap MeshNormal MeshPhong MeshPhysical MeshToon Points Shadow Sprite',
  ),
  ...named('RenderTarget', 'WebGL3D WebGLArray WebGLCube XR'),
  ...named('Texture', 'Compressed CompressedArray Cube Data3D DataArray Depth External Framebuffer Video'),
];

const ASKING = new RegExp(`(?<![\\w.\\])])(?!this\\.)[\\w.]+\\.is(${ABSENT_KINDS.join('|')})\\b`, 'g');

const NEVER = new RegExp(
  [
    // No headset is worn, nothing is clipped by planes, and no material refracts.
    /\bxr\.(enabled|isPresenting)\b(?! = )|_clippingEnabled === true|transmissiveObjects\.length > 0/,
    // Only the canvas is multisampled.
    /renderTarget\.samples > 0|(?<!function |\.)useMultisampledRTT\( renderTarget \)/,
    // No target has a depth texture, and no shader reads a cube.
    /(?<=if \( )renderTarget\.depthTexture(?= \)| &&)|(?<=if \( )renderTargetProperties\.__boundDepthTexture !== [\w.]+/,
    /(?<!function )uploadCubeTexture\([^)]+\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export const answered = (code: string): string => code.replace(ASKING, 'undefined').replace(NEVER, 'false');

/** Answers the renderer's `object.isSprite` and the like at build time, so that the branches behind them are dropped. */
export function ruleOutKinds(): Plugin {
  return {
    name: 'beaconhold:absent-kinds',
    apply: 'build',
    transform: {
      filter: { id: /three\/src\/renderers\/(WebGLRenderer|webgl\/\w+)\.js$/ },
      handler: (code) => ({ code: answered(code), map: null }),
    },
  };
}
