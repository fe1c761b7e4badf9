import { Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { FREEZE } from '../../../content/siege/hazards';
import { FIELD_SIZE } from '../../../content/terrain';
import { seconds } from '../../../content/time';
import type { Countdown } from '../../../sim/siege/hooks';
import { IDLE } from '../../batch';
import { GROUND_MAP_GLSL, type GroundMap } from '../../land/ground-map';
import { MIDDLE } from '../../land/relief';
import { Layer } from '../../look/layers';
import { patch } from '../../look/patch';
import { WEATHER_GLSL, type Weather } from '../../look/weather';

/** Ticks before the freeze in which ice spreads from the banks, and after the thaw in which floes melt. */
const TIMES = { spread: seconds(2), melt: seconds(1.6) };
/** Tiles below the banks. */
const SUNK = 0.025;

const VERTEX = {
  head: 'varying vec2 vPlace;',
  begin_vertex: 'vPlace = position.xz;',
};

const FRAGMENT = {
  head: `${WEATHER_GLSL} ${GROUND_MAP_GLSL} varying vec2 vPlace; uniform float uSpread, uCracks, uMelt;`,
  normal_fragment_maps: /* glsl */ `
    vec4 broad = texture2D(uNoise, vPlace * 0.075);
    vec4 fine = texture2D(uNoise, vPlace * 0.21);
    float depth = groundMap(vPlace).b;
    float offshore = 0.25 * (depth + groundMap(vPlace + vec2(0.0, 1.0)).b + groundMap(vPlace - vec2(0.0, 1.0)).b) + 0.25 * broad.g;
    float grown = uSpread * 1.02 - offshore;
    float seam = broad.a + (fine.g - 0.5) * 0.12 - uCracks * 0.13 + 0.06 - uMelt;
    if (depth < 0.05 || grown < 0.0 || seam < 0.0) discard;

    vec3 glaze = mix(vec3(0.13, 0.4, 0.58), vec3(0.42, 0.7, 0.84), smoothstep(0.25, 0.75, broad.r * 0.6 + fine.r * 0.4));
    glaze += 0.16 * smoothstep(0.55, 0.8, texture2D(uNoise, vec2(vPlace.x + vPlace.y, (vPlace.x - vPlace.y) * 7.0) * 0.012).g);
    float frost = max(below(0.0, 0.1 + 0.1 * uCracks, seam), below(0.0, 0.08, fine.a) * (0.25 + 0.6 * uCracks));
    frost = max(frost, max(below(0.0, 0.06, grown), below(0.5, 0.95, depth)));
    diffuseColor.rgb = mix(glaze, vec3(0.85, 0.93, 1.0), frost * 0.85);
    roughnessFactor = 0.12 + 0.5 * frost;
    metalnessFactor = 0.3;`,
};

/**
 * The river's ice: one sheet just under the ground, seen only in the river's bed. It is whole for exactly as long as
 * the rules let it be driven on.
 */
export class RiverIce extends Mesh {
  private readonly state: Record<'uSpread' | 'uCracks' | 'uMelt', { value: number }>;

  constructor(weather: Weather, map: GroundMap) {
    const state = { uSpread: { value: 0 }, uCracks: { value: 0 }, uMelt: { value: 0 } };
    const uniforms = { ...weather, ...state, uGroundMap: { value: map.texture } };
    const sheet = new PlaneGeometry(FIELD_SIZE + 1, FIELD_SIZE + 1)
      .rotateX(-Math.PI / 2)
      .translate(MIDDLE, -SUNK, MIDDLE);
    super(sheet, patch(new MeshStandardMaterial(), uniforms, VERTEX, FRAGMENT));
    this.state = state;
    this.receiveShadow = true;
    this.renderOrder = Layer.water;
  }

  update(tick: number, countdown: Countdown | undefined): void {
    this.visible = countdown?.hazard === 'freeze';
    if (!countdown || !this.visible) return;
    const { active, ticks } = countdown;
    const thawed = FREEZE.thawed - ticks;
    const melting = !active && tick > FREEZE.thawed && thawed < TIMES.melt;
    const { uSpread, uCracks, uMelt } = this.state;
    uSpread.value = active || melting ? 1 : 1 - ticks / TIMES.spread;
    uCracks.value = active ? Math.sqrt(Math.max(0, 1 - ticks / FREEZE.cracking)) : Number(melting);
    uMelt.value = melting ? 0.2 + (0.85 * thawed) / TIMES.melt : 0;
    this.layers.set(uSpread.value > 0 ? 0 : IDLE);
  }
}
