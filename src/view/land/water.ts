import { Mesh, MeshStandardMaterial } from 'three';
import type { Field } from '../../sim/field';
import { Layer } from '../look/layers';
import { patch } from '../look/patch';
import { WEATHER_GLSL, type Weather } from '../look/weather';
import { GROUND_MAP_GLSL, type GroundMap } from './ground-map';
import { MIDDLE, OFFSHORE_GLSL, showFaces, WATER_LEVEL, worldGrid } from './relief';
import { OUTER_LINES, waterFaces } from './water-faces';

const HEAD = `${WEATHER_GLSL} ${GROUND_MAP_GLSL} varying vec2 vPlace;`;

const VERTEX = {
  head: HEAD,
  begin_vertex: /* glsl */ `
    vPlace = position.xz;
    transformed.y += 0.014 * (sin(position.x * 1.3 + uTime * 1.6) + sin(position.z * 1.7 - uTime * 1.2));`,
};

const FRAGMENT = {
  head: `${HEAD} ${OFFSHORE_GLSL}`,
  normal_fragment_maps: /* glsl */ `
    float sea = step(${MIDDLE + 2}.0, max(abs(vPlace.x - ${MIDDLE}.0), abs(vPlace.y - ${MIDDLE}.0)));
    float fathoms = offshore(vPlace);
    float depth = mix(groundMap(vPlace).b, 0.58 + 0.42 * sqrt(saturate(fathoms / 7.0)), sea);
    // The sea is wide enough to show the noise repeating, unless it is bent.
    vec2 bent = vPlace + sea * 3.0 * sin(vPlace.yx * vec2(0.083, 0.061));
    vec4 swell = texture2D(uNoise, bent * vec2(0.07, 0.13) + uTime * vec2(0.012, 0.016));
    vec4 ripple = texture2D(uNoise, bent * vec2(0.13, 0.21) - uTime * vec2(0.02, 0.011) + swell.rg * 0.08);
    float lap = depth + 0.05 * sin(uTime * 1.8 + swell.g * 9.0) + (ripple.g - 0.5) * 0.3;
    float froth = texture2D(uNoise, vPlace * 0.4 + uTime * 0.02).g;
    float crest = below(0.0, 0.035, abs(swell.g + ripple.g - 1.16)) * smoothstep(0.4, 0.7, froth);
    float foam = max(below(0.6, 0.86, lap) * smoothstep(0.25, 0.7, froth), 0.12 * crest);
    float breaker = smoothstep(0.72, 1.0, sin(fathoms * 2.4 + uTime * 1.1 + swell.r * 5.0)) * below(1.0, 5.5, fathoms);
    foam = max(foam, sea * max(breaker, below(0.1, 1.0, fathoms + ripple.g - 0.5)) * (0.45 + 0.8 * froth));
    vec3 body = mix(vec3(0.035, 0.22, 0.26), vec3(0.008, 0.07, 0.18), smoothstep(0.75, 1.0, depth) * (0.55 + 0.6 * swell.r));
    diffuseColor.rgb = mix(body, vec3(0.7, 0.82, 0.86), foam * 0.8);
    roughnessFactor = 0.14 + 0.5 * foam;
    vec2 slope = vec2(swell.g - ripple.g, swell.r + ripple.g - 1.0) * mix(0.42, 0.16, sea);
    normal = normalize(mat3(viewMatrix) * vec3(slope.x, 1.0, slope.y));`,
};

/** One level sheet, seen wherever the ground dips below it. So it has no seams. */
export class Water extends Mesh {
  constructor(weather: Weather, map: GroundMap) {
    const uniforms = { ...weather, uGroundMap: { value: map.texture } };
    super(worldGrid(1, OUTER_LINES), patch(new MeshStandardMaterial(), uniforms, VERTEX, FRAGMENT));
    this.position.y = WATER_LEVEL;
    this.receiveShadow = true;
    this.renderOrder = Layer.water;
  }

  /** Leaves out what lies under dry land, which a software renderer would shade all the same. */
  lay(field: Field): void {
    showFaces(this.geometry, waterFaces(field, this.geometry.getAttribute('position')));
  }
}
