import {
  BackSide,
  Color,
  Mesh,
  PMREMGenerator,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { Layer } from '../look/layers';
import { WEATHER_GLSL, type Weather } from '../look/weather';
import type { Palette } from '../palettes';

/** Towards the sun: low in the west-south-west, so that it rakes the faces that the camera sees. */
export const SUNWARD = new Vector3(-0.84, 0.43, 0.3).normalize();

const vertexShader = /* glsl */ `
  varying vec3 vRay;
  void main() {
    vRay = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

const fragmentShader = /* glsl */ `${WEATHER_GLSL}
  uniform vec3 uZenith, uHorizon, uSun, uEarth, uSunward;
  varying vec3 vRay;
  void main() {
    vec3 ray = normalize(vRay);
    float up = max(ray.y, 0.0);
    vec3 colour = mix(uHorizon, uZenith, 1.0 - exp(-up * 7.0));
    vec4 cloud = texture2D(uNoise, ray.xz / (up + 0.16) * 0.075 + uTime * 0.001);
    float cover = smoothstep(0.5, 0.72, cloud.r * 0.8 + cloud.g * 0.2) * smoothstep(0.01, 0.07, up);
    colour = mix(colour, mix(uHorizon, vec3(1.0, 0.95, 0.88), 0.55), cover * 0.8);
    float sunward = max(dot(ray, uSunward), 0.0);
    colour += uSun * (pow(sunward, 8.0) * 0.3 + pow(sunward, 300.0) * 3.0) * smoothstep(0.0, 0.1, up);
    gl_FragColor = vec4(mix(colour, uEarth, below(-0.3, -0.1, ray.y)), 1.0);
    #include <colorspace_fragment>
  }`;

/** The sky, and the environment map made from it. It skips tone mapping, as fog does, so the two meet with no seam. */
export class Sky {
  private readonly uniforms = {
    uZenith: { value: new Color() },
    uHorizon: { value: new Color() },
    uSun: { value: new Color() },
    uEarth: { value: new Color() },
    uSunward: { value: SUNWARD },
  };
  private reflection: WebGLRenderTarget | null = null;
  readonly mesh: Mesh;

  constructor(weather: Weather) {
    const uniforms = { ...weather, ...this.uniforms };
    const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: BackSide, depthWrite: false });
    this.mesh = new Mesh(new SphereGeometry(1, 16, 8), material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = Layer.sky;
  }

  dress(palette: Palette, renderer: WebGLRenderer, scene: Scene): void {
    this.uniforms.uZenith.value.set(palette.zenith);
    this.uniforms.uHorizon.value.set(palette.horizon);
    this.uniforms.uSun.value.set(palette.sun);
    this.uniforms.uEarth.value.set(palette.lane[0]);
    const generator = new PMREMGenerator(renderer);
    this.release();
    this.reflection = generator.fromScene(new Scene().add(this.mesh.clone()), 0, 0.1, 10, { size: 32 });
    generator.dispose();
    scene.environment = this.reflection.texture;
  }

  /** Frees the environment map, until the sky is next dressed. */
  release(): void {
    this.reflection?.dispose();
  }
}
