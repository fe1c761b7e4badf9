import { MeshStandardMaterial } from 'three';
import { patch } from './patch';
import { WEATHER_GLSL, type Weather } from './weather';

export interface HouseOptions {
  /** Reads each instance's `pose`: track phase, recoil, flash and frost. */
  posed?: boolean;
  /** Sways in the wind. */
  sways?: boolean;
  /** Dissolves when it stands between the camera and what it looks at. */
  thins?: boolean;
  /** Gathers moss and stains on its upward faces. */
  mossy?: boolean;
  /** How much snow settles on it, from 0 to 1. */
  snow?: number;
}

/** Tiles: about the height of a pine or a house at its usual size. */
const SCENERY_HEIGHT = 5;

const VARYINGS = `${WEATHER_GLSL}
  varying vec4 vFinish;
  varying vec3 vLocal;
  varying vec3 vWorld;
  varying vec2 vTint;
  varying float vVeil;
`;

const VERTEX = {
  head: /* glsl */ `${VARYINGS}
    attribute vec4 finish;
    #ifdef POSED
      attribute vec4 motion;
      attribute vec4 pose;
    #endif`,
  begin_vertex: /* glsl */ `
    vFinish = finish;
    vLocal = position;
    vTint = vec2(0.0);
    #ifdef POSED
      transformed += motion.xyz * pose.x;
      transformed.z += motion.w * pose.y;
      vTint = pose.zw;
    #endif
    vWorld = (instanceMatrix * vec4(transformed, 1.0)).xyz;
    #ifdef THINS
      // Each piece goes as a whole, when its top would rise into the lower half of the line of sight.
      vec2 toFocus = uFocus.xz - cameraPosition.xz;
      vec2 offset = instanceMatrix[3].xz - uFocus.xz;
      float nearer = -dot(offset, normalize(toFocus));
      float aside = length(offset + nearer * normalize(toFocus));
      float sightLine = 0.5 * cameraPosition.y * nearer / length(toFocus);
      float rise = ${SCENERY_HEIGHT}.0 * instanceMatrix[1].y - sightLine;
      vVeil = smoothstep(0.0, 0.5, min(min(nearer - 3.0, rise), 14.0 - aside));
    #endif
    #ifdef SWAYS
      float gust = sin(uTime * 1.7 + vWorld.x * 0.8 + vWorld.z * 0.5) + 0.4 * sin(uTime * 4.1 + vWorld.z * 3.0);
      transformed.xz += gust * 0.035 * min(position.y * 1.5, 1.2);
    #endif`,
};

const FRAGMENT = {
  head: VARYINGS,
  clipping_planes_fragment: /* glsl */ `
    #ifdef THINS
      if (vVeil > fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)))) discard;
    #endif`,
  normal_fragment_maps: /* glsl */ `
    vec2 across = vLocal.xz + vLocal.y * vec2(0.83, 0.61);
    #ifndef POSED
      across += (vWorld.xz - vLocal.xz) * 0.31;
    #endif
    vec4 grime = texture2D(uNoise, across * 0.45);
    diffuseColor.rgb *= 0.72 + 0.36 * grime.g + 0.2 * grime.b;
    float chipped = vFinish.w * smoothstep(0.2, 0.65, grime.g * 0.7 + grime.b * 0.3);
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.5, 0.48, 0.44), chipped * 0.7);

    float upward = inverseTransformDirection(normal, viewMatrix).y;
    vec4 drift = texture2D(uNoise, vWorld.xz * 0.11);
    #ifdef MOSSY
      diffuseColor.rgb *= 0.62 + 0.72 * drift.r;
      float moss = smoothstep(0.54, 0.68, drift.r * 0.45 + drift.g * 0.35 + grime.g * 0.2) * (0.35 + 0.45 * upward);
      diffuseColor.rgb = mix(diffuseColor.rgb, uMoss * (0.6 + 0.8 * grime.b), moss);
    #endif
    #ifdef SWAYS
      // Leaves catch snow in clumps, however steep they are.
      upward = step(0.1, upward) * (0.2 + 1.3 * grime.r);
    #endif
    float snow = uSnow * smoothstep(0.5, 0.62, upward * (SNOW + 0.8 * (drift.r - 0.5) + 0.12 * (grime.g - 0.5)));
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.74, 0.84, 0.95), snow * step(vFinish.z, 0.0));
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.35, 0.5, 0.95), vTint.y * 0.55);
    metalnessFactor = vFinish.x * (1.0 - snow);
    roughnessFactor = mix(vFinish.y + (grime.g - 0.5) * 0.3, 0.9, snow);
    totalEmissiveRadiance += vColor.rgb * vFinish.z * (1.0 - vTint.y) + (diffuseColor.rgb * 2.5 + 0.3) * vec3(1.0, 0.42, 0.04) * vTint.x;`,
};

/** The one look of everything made with a `Kit`: grime, worn edges and snow over its vertex colours. For instances only. */
export function houseMaterial(weather: Weather, options: HouseOptions = {}): MeshStandardMaterial {
  const { posed = false, sways = false, thins = false, mossy = false, snow = 0.8 } = options;
  const material = new MeshStandardMaterial({ vertexColors: true });
  const defines = { STANDARD: '', POSED: posed, SWAYS: sways, THINS: thins, MOSSY: mossy, SNOW: snow.toFixed(2) };
  return patch(Object.assign(material, { defines }), weather, VERTEX, FRAGMENT);
}
