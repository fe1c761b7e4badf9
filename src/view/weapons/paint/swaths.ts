import { KNACKS } from '../../../content/weapons/weapons';
import { Sprites } from '../../effects/sprites';
import { Layer } from '../../look/layers';
import { WEATHER_GLSL, type Weather } from '../../look/weather';

export const Swath = {
  swipe: 0,
  reap: 1,
  quake: 2,
  shock: 3,
  build: 4,
  sectors: 5,
  dial: 6,
  spinner: 7,
  blight: 8,
} as const;
export type Swath = (typeof Swath)[keyof typeof Swath];

const halfAngle = ({ arc }: { arc: number }): string => Math.acos(arc).toFixed(3);

const fragmentShader = /* glsl */ `${WEATHER_GLSL}
  varying vec2 vAt;
  varying vec4 vTint;
  varying vec2 vForm;
  varying float vSize;
  const float TURN = 6.28318;
  float pixel;
  float within(float gap) { return below(0.0, pixel, gap); }
  float dice(vec2 cell) { return fract(sin(dot(cell, vec2(91.7, 47.3))) * 9731.17); }
  void main() {
    vec2 p = vAt;
    pixel = 0.5 * (length(dFdx(p)) + length(dFdy(p)));
    int swath = int(vForm.x);
    float t = fract(vForm.x);
    float r = length(p);
    float tile = 2.0 / vSize;
    float angle = atan(p.x, p.y);
    // How far outside its solid line, the wash beside that, and how white-hot it is.
    float gap = 1.0, wash = 0.0, heat = 0.0;
    if (swath <= ${Swath.reap}) {
      bool keys = swath == ${Swath.swipe};
      float along = 0.5 - 0.5 * angle / (keys ? ${halfAngle(KNACKS.combat_keyboard)} : ${halfAngle(KNACKS.malware_scythe)});
      float head = min(1.0, 0.35 + t * 2.6);
      float fresh = smoothstep(t * 1.5 - 0.55, head + 0.1, along) * step(0.0, along) * step(along, head);
      if (keys) {
        // Three rows of keys, which shrink behind the stroke.
        vec2 grid = vec2(along * 13.0 + 0.4 * floor((0.98 - r) * 7.0), (0.98 - r) * 7.0);
        vec2 q = abs(fract(grid) - 0.5);
        float size = 0.42 * sqrt(fresh) - 0.1 * floor(grid.y);
        if (grid.y > 0.0 && grid.y < 3.0 && size > 0.05) gap = (length(max(q - size + 0.1, 0.0)) - 0.1) / 7.0;
        wash = 0.3 * fresh * smoothstep(0.3, 0.9, r) * step(r, 0.98);
      } else {
        float thick = 0.2 * fresh * sqrt(max(0.0, (head - along) * 5.0) / (1.0 + (head - along) * 5.0));
        float torn = 0.6 + 0.8 * dice(vec2(floor(along * 40.0), 1.0));
        if (fresh > 0.01) gap = abs(r - 0.97 + thick * 0.5) - thick * 0.5;
        wash = 0.45 * fresh * smoothstep(0.97 - 0.55 * torn, 0.97, r) * step(r, 0.97);
      }
      heat = fresh * smoothstep(0.86, 0.98, r) * 0.7;
    } else if (swath <= ${Swath.build}) {
      float front = 0.96 * (1.0 - 0.7 * pow(1.0 - t, 4.0));
      float outside = r - front;
      if (swath == ${Swath.quake}) {
        vec2 q = abs(fract(p / tile * 2.0) - 0.5) * tile / 2.0;
        wash = step(outside, 0.0) * (0.12 + 0.75 * within(min(q.x, q.y) - 0.012 * tile) * (1.0 - t));
      } else if (swath == ${Swath.shock}) {
        wash = step(outside, 0.0) * 0.55 * pow(r / front, 3.0);
        gap = max(abs(r - front * 0.68) - 0.03 * (1.0 - t), (abs(fract(angle * 6.0 / TURN) - 0.5) - 0.34) * r);
      } else {
        // Blocks that fill the circle from its rim.
        vec2 cell = floor(p / tile * 2.0) + 0.5;
        vec2 q = abs(fract(p / tile * 2.0) - 0.5);
        float lit = below(0.0, 0.3, abs(length(cell) * tile / 2.0 + 0.25 * dice(cell) - 1.1 + t));
        wash = step(outside, 0.0) * (0.1 + 0.8 * lit * step(max(q.x, q.y), 0.4));
      }
      gap = min(gap, abs(outside) - tile * (0.02 + 0.09 * (1.0 - t)));
      heat = 0.6 * (1.0 - t) * within(abs(outside) - 0.03 * tile);
    } else if (swath == ${Swath.sectors}) {
      // A strip of a disk's map, whose sectors are wiped one by one.
      vec2 q = abs(fract(p * 2.0) - 0.5);
      float left = smoothstep(0.0, 0.25, dice(floor(p * 2.0) + floor(vTint.a)) * 0.75 + 0.25 - t);
      wash = 0.14 * (1.0 - t) + 0.6 * left * step(max(q.x, q.y), 0.42 * left);
      gap = abs(abs(p.x) - 0.92) - 0.04 * (1.0 - t);
      heat = 0.4 * (1.0 - t);
    } else if (swath == ${Swath.dial}) {
      float run = fract(angle / TURN);
      gap = abs(r - 0.88) - (run < t ? 0.06 * min(1.0, tile * 1.2) : 0.0);
      wash = 0.12 * step(r, 0.88);
    } else if (swath == ${Swath.spinner}) {
      float dot_ = floor(angle * 8.0 / TURN + 0.5) / 8.0;
      gap = distance(p, 0.76 * vec2(sin(dot_ * TURN), cos(dot_ * TURN))) - 0.045 - 0.085 * fract(dot_ - t);
    } else {
      vec2 cell = floor(p * 5.0) + 0.5;
      vec2 q = abs(fract(p * 5.0) - 0.5);
      float live = fract(dice(cell) + t);
      if (length(cell) < 3.6 + 1.3 * live && live > 0.3) gap = (max(q.x, q.y) - 0.44 * live) / 5.0;
      wash = 0.4 * below(0.6, 0.95, r);
    }
    float line = max(within(gap), wash);
    float edge = 0.5 * below(pixel * 0.5, 0.04 * tile + pixel * 1.6, gap);
    gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), heat), 1.0);
    #include <colorspace_fragment>
    gl_FragColor = vec4(gl_FragColor.rgb * line, line + edge * (1.0 - line)) * min(1.0, vTint.a);
  }`;

/** Level figures that show how far a blow went. A form is a `Swath` plus how far it has got, from 0 to under 1. */
export function createSwaths(weather: Weather): Sprites<number> {
  const swaths = new Sprites<number>(weather, 700, Layer.mark, fragmentShader);
  swaths.renderOrder = Layer.figure;
  return swaths;
}
