/** WebGL's names for what draws in place of a graphics card: Chromium's, Mesa's and Windows' own. */
export const SOFTWARE_RENDERERS = /SwiftShader|llvmpipe|Basic Render/;

/**
 * Whether the browser says that it draws without a graphics card. It asks a spare context, as the answer decides how the
 * real one is made. `failIfMajorPerformanceCaveat` won't do: Chromium can grant it in software.
 */
export function drawsInSoftware(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  return !!info && SOFTWARE_RENDERERS.test(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
}
