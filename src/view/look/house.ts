import { type Color, MeshStandardMaterial } from 'three';
import { type Additions, patch } from './patch';
import { WEATHER_GLSL, type Weather } from './weather';

export interface HouseOptions {
  /** Reads each instance's `pose`: steps of the tracks, recoil, flash, and frost or, below 0, the keepers' colours. */
  posed?: boolean;
  /** Sways in the wind. */
  sways?: boolean;
  /** Dissolves when it stands between the camera and what it looks at. */
  thins?: boolean;
  /** Gathers moss and stains on its upward faces. */
  mossy?: boolean;
  /** How much snow settles on it, from 0 to 1. */
  snow?: number;
  /** Repaints a detailed model's livery, or tints all of a model that marks none. */
  livery?: Color;
  /** More GLSL, for a model that moves in a way of its own. Each part of it runs after the house's. */
  rig?: { vertex: Additions; fragment: Additions };
}

/** Tiles: about the height of a pine or a house at its usual size. */
const SCENERY_HEIGHT = 5;
/** Tiles in front of the focus from which a piece thins. With the focus just past the field's edge, the first pines are 2.9. */
const LEAST_NEARER = 2;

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
      attribute vec3 axle;
    #endif`,
  beginnormal_vertex: /* glsl */ `
    #if defined(POSED) && defined(DETAILED)
      float angle = pose.x * axle.z;
      mat2 roll = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
      objectNormal.zy = roll * objectNormal.zy;
    #endif`,
  begin_vertex: /* glsl */ `
    #ifndef DETAILED
      vFinish = finish;
    #endif
    vLocal = position;
    vTint = vec2(0.0);
    #ifdef POSED
      #ifdef DETAILED
        transformed.zy = roll * (transformed.zy - axle.xy) + axle.xy;
      #endif
      transformed += motion.xyz * fract(pose.x);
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
      vVeil = smoothstep(0.0, 0.5, min(min(nearer - ${LEAST_NEARER}.0, rise), 14.0 - aside));
    #endif
    #ifdef SWAYS
      float gust = sin(uTime * 1.7 + vWorld.x * 0.8 + vWorld.z * 0.5) + 0.4 * sin(uTime * 4.1 + vWorld.z * 3.0);
      transformed.xz += gust * 0.035 * min(position.y * 1.5, 1.2);
    #endif`,
};

const FRAGMENT = {
  head: `${VARYINGS} uniform vec3 uLivery; uniform float uSettles;`,
  map_fragment: /* glsl */ `
    #if defined(USE_ALPHATEST) && defined(USE_MAP)
      // Small mipmaps average leaves away, so a distant plant would go bald.
      diffuseColor.a *= 1.0 + 0.14 * max(0.0, log2(512.0 * length(fwidth(vMapUv))));
    #endif`,
  color_fragment: /* glsl */ `
    #ifdef LIVERY
      diffuseColor.rgb = mix(diffuseColor.rgb, uLivery * luminance(diffuseColor.rgb), max(LIVERY, saturate(4.0 - 4.0 * diffuseColor.a)));
    #endif`,
  normal_fragment_begin: /* glsl */ `
    #if defined(SWAYS) && defined(DOUBLE_SIDED)
      // Both sides of a leaf are lit as the plant's outside.
      normal *= faceDirection;
    #endif`,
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
    #ifndef DETAILED
      diffuseColor.rgb *= 0.72 + 0.36 * grime.g + 0.2 * grime.b;
      float chipped = vFinish.w * smoothstep(0.2, 0.65, grime.g * 0.7 + grime.b * 0.3);
      diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.5, 0.48, 0.44), chipped * 0.7);
      // Pits and hairline cracks in all that is rough, and scratches in all that is not.
      vec4 fine = texture2D(uNoise, across * 1.3);
      float crack = (1.0 - smoothstep(0.0, 0.09, grime.a)) * smoothstep(0.5, 0.7, grime.r);
      float rough = smoothstep(0.6, 0.8, vFinish.y);
      diffuseColor.rgb *= mix(1.0 + 1.2 * crack, (0.72 + 0.5 * fine.g) * (1.0 - 0.55 * crack), rough);
      metalnessFactor = vFinish.x;
      roughnessFactor = vFinish.y + (grime.g - 0.5) * 0.3;
      totalEmissiveRadiance += vColor.rgb * vFinish.z;
    #endif

    float upward = inverseTransformDirection(normal, viewMatrix).y;
    vec4 drift = texture2D(uNoise, vWorld.xz * 0.11);
    #ifdef MOSSY
      diffuseColor.rgb *= 0.62 + 0.72 * drift.r;
      float moss = smoothstep(0.54, 0.68, drift.r * 0.45 + drift.g * 0.35 + grime.g * 0.2) * (0.35 + 0.45 * upward);
      diffuseColor.rgb = mix(diffuseColor.rgb, uMoss * (0.6 + 0.8 * grime.b), moss);
    #endif
    #ifdef SWAYS
      // Leaves catch snow in broad clumps, however steep they are. Small, sharp ones look like camouflage from above.
      upward = step(0.1, upward) * (0.3 + 1.1 * texture2D(uNoise, across * 0.5).r);
      drift.r = mix(drift.r, 0.5, 0.7);
      const vec2 snowLine = vec2(0.4, 0.72);
    #else
      const vec2 snowLine = vec2(0.5, 0.62);
    #endif
    float frost = max(0.0, vTint.y);
    float turned = max(0.0, -vTint.y);
    float snow = uSnow * smoothstep(snowLine.x, snowLine.y, upward * (uSettles + 0.8 * (drift.r - 0.5) + 0.12 * (grime.g - 0.5)));
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.74, 0.84, 0.95), snow * step(totalEmissiveRadiance.r, 0.1));
    diffuseColor.rgb = mix(diffuseColor.rgb, mix(vec3(0.12, 0.4, 0.85), vec3(0.75, 0.92, 1.0), saturate(upward + grime.g - 0.4)), frost * 0.85);
    vec3 friendly = mix(vec3(0.02, 0.5, 0.42), vec3(0.86, 0.8, 0.62), smoothstep(0.66, 0.72, vLocal.y));
    diffuseColor.rgb = mix(diffuseColor.rgb, friendly * min(1.0, 0.25 + 9.0 * luminance(diffuseColor.rgb)), turned);
    metalnessFactor *= 1.0 - snow;
    roughnessFactor = mix(roughnessFactor, 0.9, snow);
    totalEmissiveRadiance = mix(totalEmissiveRadiance * (1.0 - frost), totalEmissiveRadiance.brg + friendly * 0.12, turned);
    totalEmissiveRadiance += (diffuseColor.rgb * 2.5 + 0.3) * vec3(1.0, 0.42, 0.04) * vTint.x;`,
};

/** The one look of everything made with a `Kit`: grime, worn edges and snow over its vertex colours. For instances only. */
export function houseMaterial(weather: Weather, options: HouseOptions = {}): MeshStandardMaterial {
  return weathered(new MeshStandardMaterial({ vertexColors: true }), weather, options);
}

/** A GLB's own material, which has its grime already, in the same snow, wind and poses. */
export function detailedMaterial(
  source: MeshStandardMaterial,
  weather: Weather,
  options: HouseOptions,
): MeshStandardMaterial {
  const material = source.clone();
  if (material.map) material.map.anisotropy = 8;
  const livery = !!options.livery && (source.userData.livery ? '0.0' : '0.75');
  return weathered(material, weather, options, { DETAILED: true, LIVERY: livery });
}

function weathered(
  material: MeshStandardMaterial,
  weather: Weather,
  options: HouseOptions,
  more: Record<string, string | boolean> = {},
): MeshStandardMaterial {
  const { posed = false, sways = false, thins = false, mossy = false, snow = 0.8, livery, rig } = options;
  const defines = { STANDARD: '', POSED: posed, SWAYS: sways, THINS: thins, MOSSY: mossy, ...more };
  const uniforms = { ...weather, uLivery: Object.freeze({ value: livery }), uSettles: Object.freeze({ value: snow }) };
  const [vertex, fragment] = rig ? [join(VERTEX, rig.vertex), join(FRAGMENT, rig.fragment)] : [VERTEX, FRAGMENT];
  material.userData.plant = sways;
  return patch(Object.assign(material, { defines }), uniforms, vertex, fragment);
}

function join(first: Additions, second: Additions): Additions {
  const both = { ...first };
  for (const [chunk, code] of Object.entries(second)) both[chunk] = `${first[chunk] ?? ''}\n${code}`;
  return both;
}
