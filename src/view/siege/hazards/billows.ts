import { Sprites } from '../../effects/sprites';
import { Layer } from '../../look/layers';
import { WEATHER_GLSL, type Weather } from '../../look/weather';

const fragmentShader = /* glsl */ `${WEATHER_GLSL}
  varying vec2 vAt;
  varying vec4 vTint;
  varying vec2 vForm;
  float mass(vec2 at) {
    vec4 noise = texture2D(uNoise, at * 0.13 + vForm.x * 0.137);
    return 1.0 - length(at) + (noise.r * 0.6 + noise.g * 0.4 - 0.55) * 1.1;
  }
  void main() {
    // The cloud turns, and the light on it, from the upper left, doesn't.
    vec2 sunward = vec2(-0.13, 0.13) * mat2(cos(vForm.y), sin(vForm.y), -sin(vForm.y), cos(vForm.y));
    float here = mass(vAt);
    float lit = smoothstep(-0.3, 0.3, here - mass(vAt + sunward));
    float cover = smoothstep(0.05, 0.4, here) * below(0.8, 1.0, length(vAt)) * vTint.a;
    gl_FragColor = vec4(vTint.rgb * mix(vec3(0.5, 0.4, 0.34), vec3(1.12), lit), 1.0);
    #include <colorspace_fragment>
    gl_FragColor *= cover;
  }`;

/** Clouds with a lit side and a shaded one. Any number will do as a shape, and gives a cloud of its own. */
export function createBillows(weather: Weather, capacity: number): Sprites<number> {
  return new Sprites<number>(weather, capacity, Layer.billow, fragmentShader);
}
