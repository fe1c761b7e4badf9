import { BackSide, MeshDepthMaterial, RGBADepthPacking } from 'three';
import type { HouseOptions } from '../look/house';
import { type Additions, patch } from '../look/patch';

/** A vertex has a `joint` (see `jointOf`). An instance has a `stance` (aim, rank, recoil) and a `state` (flash, doused, ghost). */
const ATTRIBUTES = /* glsl */ `
  attribute vec4 motion;
  attribute vec3 joint;
  attribute vec3 stance;
  attribute vec3 state;
  mat2 heading() {
    float aim = stance.x * (1.0 - joint.x);
    return mat2(cos(aim), -sin(aim), sin(aim), cos(aim));
  }`;

/** The parts of a higher rank shrink to a point, and so draw nothing. */
const MOVE = /* glsl */ `
  transformed.yz += vec2(-joint.z, motion.w) * stance.z;
  transformed.xz = heading() * transformed.xz;
  transformed *= step(joint.y, stance.y);`;

const VERTEX: Additions = {
  head: `${ATTRIBUTES} varying vec3 vState;`,
  beginnormal_vertex: 'objectNormal.xz = heading() * objectNormal.xz;',
  begin_vertex: `${MOVE} vState = state * vec3(1.0 - 0.7 * joint.x, 1.0, 1.0);`,
};

const FRAGMENT: Additions = {
  head: 'varying vec3 vState;',
  clipping_planes_fragment: /* glsl */ `
    if (vState.z > 0.5 + 0.5 * mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 3.0)) discard;`,
  emissivemap_fragment: /* glsl */ `
    totalEmissiveRadiance += (totalEmissiveRadiance * 2.0 + diffuseColor.rgb * 0.6) * vState.x;
    totalEmissiveRadiance *= 1.0 - vState.y;
    diffuseColor.rgb = mix(diffuseColor.rgb, luminance(diffuseColor.rgb) * vec3(0.13, 0.15, 0.21), 0.94 * vState.y);
    totalEmissiveRadiance += (diffuseColor.rgb * 0.4 + vec3(0.1, 0.17, 0.2)) * vState.z;`,
};

/** Little snow settles, as a tower is known by the colour of its top. */
export const TOWER_LOOK: HouseOptions = { snow: 0.36, rig: { vertex: VERTEX, fragment: FRAGMENT } };

/** Shadows follow the head and the rank. A preview casts none. */
export function towerShadow(): MeshDepthMaterial {
  const vertex = { head: ATTRIBUTES, begin_vertex: `${MOVE} transformed *= step(state.z, 0.5);` };
  return patch(new MeshDepthMaterial({ depthPacking: RGBADepthPacking, side: BackSide }), {}, vertex, { head: '' });
}
