import type { Plugin } from 'vite';

const XR_MANAGER = /three\/src\/renderers\/webxr\/WebXRManager\.js$/;

/** All that the renderer asks of it while no headset is in use. */
const NO_HEADSET = `
  import { EventDispatcher } from '../../core/EventDispatcher.js';
  export class WebXRManager extends EventDispatcher {
    enabled = false;
    isPresenting = false;
    getEnvironmentBlendMode() {}
    setAnimationLoop() {}
    dispose() {}
  }`;

/**
 * Builds three from its sources, without WebXR. Its own bundle is one module, so the page's script would hold every
 * part of it that any later script uses.
 */
export function leanThree(): Plugin {
  return {
    name: 'beaconhold:three',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: { filter: { id: XR_MANAGER }, handler: () => NO_HEADSET },
    buildEnd(failure) {
      if (!failure && ![...this.getModuleIds()].some((id) => XR_MANAGER.test(id)))
        this.error(`No file matches ${XR_MANAGER}, so WebXR wasn't left out. Has three changed?`);
    },
  };
}
