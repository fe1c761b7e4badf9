import type { IUniform, Material } from 'three';

/** GLSL for one stage of a built-in shader: `head` goes first, and each other key follows the chunk of that name. */
export type Additions = { head: string } & Record<string, string>;

function extend(source: string, { head, ...chunks }: Additions): string {
  const follow = (text: string, [chunk, code]: [string, string]): string =>
    text.replace(`#include <${chunk}>`, `#include <${chunk}>\n${code}`);
  return `${head}\n${Object.entries(chunks).reduce(follow, source)}`;
}

/** Adds to one of three's materials, which keeps its lights, shadows and fog. */
export function patch<M extends Material>(
  material: M,
  uniforms: Record<string, IUniform>,
  vertex: Additions,
  fragment: Additions,
): M {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = extend(shader.vertexShader, vertex);
    shader.fragmentShader = extend(shader.fragmentShader, fragment);
  };
  const key = JSON.stringify([vertex, fragment]);
  material.customProgramCacheKey = () => key;
  return material;
}
