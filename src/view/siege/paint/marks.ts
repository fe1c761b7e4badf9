import { Sprites } from '../../effects/sprites';
import { Layer } from '../../look/layers';
import { WEATHER_GLSL, type Weather } from '../../look/weather';

/** A route's three pieces enter their plot from the south, and a planned one's are those plus `PLANNED`. */
export const Mark = {
  straight: 0,
  right: 1,
  left: 2,
  reach: 6,
  dashed: 7,
  wave: 8,
  danger: 9,
  dangerSquare: 10,
  corners: 11,
  plot: 12,
  cross: 13,
  breach: 14,
  flake: 15,
  saw: 16,
  ward: 17,
  plus: 18,
  chevron: 19,
  ring: 20,
} as const;
export const PLANNED = 3;

/** Tiles from a round mark's line to the edge of its square, on both sides together. */
export const RIM = 0.4;

const fragmentShader = /* glsl */ `${WEATHER_GLSL}
  varying vec2 vAt;
  varying vec4 vTint;
  varying vec2 vForm;
  varying float vSize;
  const float TURN = 6.28318;
  float square(vec2 p, float half_, float round_) {
    vec2 q = abs(p) - half_ + round_;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - round_;
  }
  // Turns a point into the first of some equal sectors round the origin, which lies along x.
  vec2 sector(vec2 p, float count) {
    float angle = (fract(atan(p.y, p.x) * count / TURN + 0.5) - 0.5) * TURN / count;
    return length(p) * vec2(cos(angle), abs(sin(angle)));
  }
  void main() {
    vec2 p = vAt * vSize * 0.5;
    float pixel = 0.5 * (length(dFdx(p)) + length(dFdy(p)));
    float radius = 0.5 * (vSize - ${RIM});
    float r = length(p);
    int mark = int(vForm.x + 0.5);
    // Tiles outside the figure, the wash inside it, and the dark bed and edge that show it on any ground.
    float gap, wash = 0.0, bed = 0.0, edge = 0.55;
    if (mark < ${2 * PLANNED}) {
      int piece = mark % ${PLANNED};
      vec2 q = vec2(piece == ${Mark.left} ? 1.0 + vAt.x : 1.0 - vAt.x, 1.0 + vAt.y);
      float along = piece == ${Mark.straight} ? q.y * 0.5 : atan(q.y, q.x) * 4.0 / TURN;
      float aside = abs(piece == ${Mark.straight} ? vAt.x : length(q) - 1.0);
      if (mark < ${PLANNED}) {
        gap = max((abs(fract(along * 2.0 + aside * 0.9 - uTime * 0.9) - 0.5) - 0.11) * 0.7, aside - 0.27);
        bed = (0.36 + 0.2 * uSnow) * below(0.5 - 0.03 - pixel, 0.5, aside);
        wash = 0.5 * below(0.0, pixel, abs(aside - 0.47) - 0.005);
        edge = 0.5;
      } else {
        gap = length(vec2(fract(along * 3.0 - uTime * 2.0) - 0.5, aside * 1.5)) / 1.5 - 0.15;
        bed = 0.7 * below(0.3 - pixel, 0.33, aside);
      }
    } else if (mark == ${Mark.reach}) {
      gap = 1.0;
      wash = step(r, radius) * (0.1 + 0.24 * smoothstep(radius - 1.1, radius, r));
    } else if (mark == ${Mark.ring}) {
      gap = abs(r - radius) - 0.05;
      edge = 0.9;
    } else if (mark == ${Mark.dashed}) {
      vec2 q = sector(p, floor(radius * 7.0) + 4.0);
      gap = max(abs(r - radius) - 0.03, q.y - 0.2);
    } else if (mark == ${Mark.wave}) {
      gap = abs(r - radius) - 0.025;
      wash = step(r, radius) * 0.5 * pow(smoothstep(radius - 1.3, radius, r), 2.0);
      edge = 0.0;
    } else if (mark == ${Mark.danger} || mark == ${Mark.dangerSquare}) {
      float outside = mark == ${Mark.danger} ? r - radius : square(p, radius, 0.12);
      gap = abs(outside) - 0.07;
      wash = step(outside, 0.0) * (0.14 + 0.3 * smoothstep(0.22, 0.28, abs(fract((p.x + p.y) * 1.1 + uTime) - 0.5)));
    } else if (mark == ${Mark.corners}) {
      gap = max(abs(square(p, radius, 0.16)) - 0.07, radius * 0.45 - min(abs(p.x), abs(p.y)));
      wash = 0.12 * step(square(p, radius, 0.16), 0.0);
    } else if (mark == ${Mark.plot}) {
      gap = abs(square(p, radius, 0.16)) - 0.004;
      wash = 0.12 * step(square(p, radius, 0.16), 0.0);
      edge = 0.45;
    } else if (mark == ${Mark.cross}) {
      gap = max(abs(abs(p.x) - abs(p.y)) * 0.707 - 0.13, r - radius);
      edge = 0.9;
    } else if (mark == ${Mark.breach}) {
      vec2 q = sector(p, 4.0);
      gap = min(abs(r - radius * 0.62) - 0.055, max(q.y - 0.055, abs(r - radius * 0.66) - radius * 0.34));
      edge = 0.9;
    } else if (mark == ${Mark.flake}) {
      vec2 q = sector(p, 6.0);
      gap = q.y - 0.26 * (radius - q.x) + max(0.0, q.x - radius);
      edge = 0.3;
    } else if (mark == ${Mark.saw}) {
      gap = abs(r - radius * 0.55) - radius * (0.25 + 0.2 * fract(atan(p.y, p.x) * 6.0 / TURN));
    } else if (mark == ${Mark.ward}) {
      float outside = sector(p, 6.0).x - radius * 0.866;
      gap = min(abs(outside) - 0.06, abs(outside + 0.24) - 0.015);
      wash = 0.18 * step(outside, 0.0);
    } else if (mark == ${Mark.plus}) {
      gap = max(min(abs(p.x), abs(p.y)) - radius * 0.32, max(abs(p.x), abs(p.y)) - radius);
    } else {
      gap = max(abs(p.y + abs(p.x) * 0.8 - radius * 0.4) * 0.78 - radius * 0.2, abs(p.x) - radius);
    }
    // No line is thinner than a pixel, however far away.
    float line = max(below(0.0, pixel, gap), wash);
    float ink = max(bed, edge * below(pixel * 0.5, 0.05 + pixel * 1.6, gap));
    gl_FragColor = vec4(vTint.rgb, 1.0);
    #include <colorspace_fragment>
    gl_FragColor = vec4(gl_FragColor.rgb * line, line + ink * (1.0 - line)) * min(1.0, vTint.a);
  }`;

/** Crisp, level figures whose lines are as thick at any size: routes, rings, cursors and warnings. */
export class Marks extends Sprites<number> {
  constructor(weather: Weather, capacity: number, layer: number) {
    super(weather, capacity, Layer.mark, fragmentShader);
    this.renderOrder = layer;
    this.material.depthTest = layer < Layer.tracer;
  }
}
