import { type Color, type IUniform, Mesh, PlaneGeometry, ShaderMaterial, type Texture } from 'three';
import { SANDSTORM } from '../../../content/siege/hazards';
import { Layer } from '../../look/layers';
import { WEATHER_GLSL, type Weather } from '../../look/weather';
import { SIGHT_GLSL } from './sight';

/** Rows in which the edges are sampled, over one ripple. They repeat from there. */
export const EDGE_ROWS = 34;
/** Tiles to either side of an edge over which the dust thickens. */
export const SOFTNESS = 1.3;

export type DustUniforms = {
  /** The x of the back and of the front, for each row in turn. */
  uEdges: IUniform<Float32Array>;
  uHaze: IUniform<number>;
  /** Tiles that the wind has blown. */
  uBlown: IUniform<number>;
  uSight: IUniform<Texture>;
  uLit: IUniform<Color>;
  uShaded: IUniform<Color>;
};

const vertexShader = /* glsl */ `
  varying vec3 vRay;
  void main() {
    vec4 seen = inverse(projectionMatrix) * vec4(position.xy, 1.0, 1.0);
    vRay = (seen.xyz / -seen.z) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

const fragmentShader = /* glsl */ `${WEATHER_GLSL} ${SIGHT_GLSL}
  uniform vec2 uEdges[${EDGE_ROWS}];
  uniform float uHaze, uBlown;
  uniform vec3 uLit, uShaded;
  varying vec3 vRay;
  const int SHEETS = 4;
  // Tiles from the ground to the highest sheet, and along a ray that never comes down to one.
  const float HEIGHT = 3.0, FAR = 60.0;

  vec2 edgesAt(float z) {
    float row = fract(z / ${SANDSTORM.ripple.length.toFixed(1)}) * ${EDGE_ROWS}.0;
    return mix(uEdges[int(row) % ${EDGE_ROWS}], uEdges[(int(row) + 1) % ${EDGE_ROWS}], fract(row));
  }
  vec2 placeAt(vec3 ray, float height) {
    return cameraPosition.xz + ray.xz * min((cameraPosition.y - height) / max(-ray.y, 1e-4), FAR + 3.0 * cameraPosition.y);
  }
  void main() {
    vec3 ray = normalize(vRay);
    float sight = sightAt(placeAt(ray, 0.5));
    // A low ray passes through more of it, and so does one that goes far.
    float range = distance(placeAt(ray, 0.0), uFocus.xz);
    float distant = smoothstep(14.0, 50.0, range) * below(0.25, 0.6, -ray.y);
    vec4 sky = texture2D(uNoise, vec2(ray.x * 0.3 - uBlown * 0.004, ray.y * 0.9 + ray.z * 0.1));
    vec4 dust = vec4(0.0);
    for (int i = 0; i < SHEETS; i++) {
      float up = float(i) / float(SHEETS - 1);
      vec2 place = placeAt(ray, 0.3 + up * min(HEIGHT, cameraPosition.y * 0.5));
      vec2 edges = edgesAt(place.y);
      vec2 flow = vec2(place.x - uBlown * (0.8 + 0.7 * up), place.y + 0.9 * sin(place.x * 0.21 + uBlown * 0.11 + up * 4.0));
      vec2 drift = flow * vec2(0.011, 0.034) + up * 0.37;
      vec4 cloud = mix(texture2D(uNoise, drift), sky, distant);
      float grit = mix(texture2D(uNoise, flow * vec2(0.008, 0.13) + up * 0.61).g, 0.5, distant);
      float mass = cloud.r * 0.72 + cloud.g * 0.28;
      float sunward = mass - dot(texture2D(uNoise, drift + vec2(-0.008, 0.012)).rg, vec2(0.72, 0.28));

      float ragged = (cloud.g - 0.5) * 2.0 + (grit - 0.5) * 2.4;
      // Far off, and up in the sky, an edge frays, and the front leans back.
      float blur = 1.0 + 0.22 * max(0.0, range - 24.0) * distant;
      ragged *= blur;
      float behindFront = edges.y - place.x + ragged - 90.0 * max(0.0, ray.y + 0.03);
      float inside = smoothstep(-${SOFTNESS}, ${SOFTNESS}, min(behindFront, place.x - edges.x + ragged * 1.6) / blur);
      float wall = below(1.0, 7.0, behindFront);
      float depth = uHaze * (0.02 + 0.5 * smoothstep(0.3, 0.72, mass) + 0.26 * grit + distant) + 0.2 * wall * sqrt(uHaze);
      float alpha = 1.0 - exp(-depth * inside * (1.0 - 0.92 * sight * (1.0 - 0.25 * up)));
      vec3 colour = mix(uShaded, uLit, clamp(0.12 + 0.5 * up + sunward * 3.8 + (grit - 0.5) * 0.9 - 0.25 * wall, 0.0, 1.0));
      colour = mix(colour, mix(uShaded, uLit, 0.1 + 0.7 * mass), distant);
      dust = vec4(colour, 1.0) * alpha + dust * (1.0 - alpha);
    }
    gl_FragColor = vec4(dust.rgb / max(dust.a, 1e-4), dust.a);
    #include <colorspace_fragment>
  }`;

/** The body of the storm, laid over the whole picture: each pixel looks down through four sheets of blowing dust. */
export function createDust(weather: Weather, own: DustUniforms): Mesh {
  const uniforms = { ...weather, ...own };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader,
    fragmentShader,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(2, 2), material);
  mesh.frustumCulled = false;
  mesh.renderOrder = Layer.dust;
  return mesh;
}
