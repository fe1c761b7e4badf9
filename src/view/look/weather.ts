import { Color, type IUniform, type Texture, Vector3 } from 'three';
import { createNoise } from './noise';

/** The uniforms that all materials share, so that one assignment reaches the whole picture. */
export type Weather = {
  uNoise: IUniform<Texture>;
  /** Seconds. */
  uTime: IUniform<number>;
  uSnow: IUniform<number>;
  uMoss: IUniform<Color>;
  /** What the camera looks at. Scenery in the way thins out. */
  uFocus: IUniform<Vector3>;
};

export function createWeather(): Weather {
  return {
    uNoise: { value: createNoise() },
    uTime: { value: 0 },
    uSnow: { value: 0 },
    uMoss: { value: new Color() },
    uFocus: { value: new Vector3() },
  };
}

/** The uniforms, and a step that falls: GLSL leaves `smoothstep` undefined unless its first edge is the lower. */
export const WEATHER_GLSL = /* glsl */ `
  uniform sampler2D uNoise;
  uniform float uTime;
  uniform float uSnow;
  uniform vec3 uMoss;
  uniform vec3 uFocus;
  float below(float low, float high, float x) { return 1.0 - smoothstep(low, high, x); }
`;
