import { Sprites } from '../../effects/sprites';
import { Layer } from '../../look/layers';
import { WEATHER_GLSL, type Weather } from '../../look/weather';

export const Glyph = {
  one: 0,
  zero: 1,
  key: 2,
  block: 3,
  packet: 4,
  drop: 5,
  core: 6,
  /** An opening bracket. Turned half round, it closes. */
  bracket: 7,
  tick: 8,
  cross: 9,
  pause: 10,
  hourglass: 11,
  bug: 12,
  pennant: 13,
} as const;
export type Glyph = (typeof Glyph)[keyof typeof Glyph];

const fragmentShader = /* glsl */ `${WEATHER_GLSL}
  varying vec2 vAt;
  varying vec4 vTint;
  varying vec2 vForm;
  float box(vec2 p, vec2 half_, float round_) {
    vec2 q = abs(p) - half_ + round_;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - round_;
  }
  float bar(vec2 p, vec2 a, vec2 b) {
    return length(p - a - (b - a) * clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0));
  }
  void main() {
    vec2 p = vAt;
    vec2 m = abs(p);
    float pixel = 0.5 * (length(dFdx(p)) + length(dFdy(p)));
    int glyph = int(vForm.x + 0.5);
    // How far outside the figure, and outside the dark lines that are drawn on it.
    float gap, detail = 1.0;
    if (glyph == ${Glyph.one}) {
      gap = min(bar(p, vec2(0.05, -0.6), vec2(0.05, 0.6)), bar(p, vec2(0.05, 0.6), vec2(-0.25, 0.35))) - 0.15;
    } else if (glyph == ${Glyph.zero}) {
      gap = abs(box(p, vec2(0.36, 0.6), 0.3)) - 0.14;
    } else if (glyph == ${Glyph.key}) {
      gap = box(p, vec2(0.7), 0.2);
      detail = min(abs(box(p - vec2(0.0, 0.1), vec2(0.46, 0.42), 0.12)) - 0.02, box(p - vec2(0.0, 0.1), vec2(0.14), 0.0));
    } else if (glyph == ${Glyph.block}) {
      gap = box(p, vec2(0.6), 0.0);
    } else if (glyph == ${Glyph.packet}) {
      gap = box(p, vec2(0.74, 0.5), 0.08);
      detail = bar(vec2(m.x, p.y), vec2(0.0, -0.1), vec2(0.7, 0.44)) - 0.05;
    } else if (glyph == ${Glyph.drop}) {
      gap = min(length(p + vec2(0.0, 0.25)) - 0.48, max(m.x * 0.88 + p.y * 0.47 - 0.36, -p.y));
    } else if (glyph == ${Glyph.core}) {
      float hexagon = max(m.x * 0.866 + m.y * 0.5, m.y);
      gap = max(abs(hexagon - 0.62) - 0.1, 0.07 - min(m.x, abs(m.x * 0.5 - m.y * 0.866)));
    } else if (glyph == ${Glyph.bracket}) {
      gap = bar(vec2(p.x, m.y), vec2(-0.35, 0.0), vec2(0.25, 0.62)) - 0.16;
    } else if (glyph == ${Glyph.tick}) {
      gap = min(bar(p, vec2(-0.58, 0.0), vec2(-0.18, -0.42)), bar(p, vec2(-0.18, -0.42), vec2(0.58, 0.5))) - 0.16;
    } else if (glyph == ${Glyph.cross}) {
      gap = bar(m, vec2(0.0), vec2(0.5)) - 0.17;
    } else if (glyph == ${Glyph.pause}) {
      gap = length(p) - 0.8;
      detail = box(vec2(m.x - 0.24, p.y), vec2(0.13, 0.42), 0.03);
    } else if (glyph == ${Glyph.hourglass}) {
      gap = min(max((m.x - 0.08 - m.y * 0.7) * 0.82, m.y - 0.7), box(vec2(p.x, m.y - 0.68), vec2(0.62, 0.1), 0.04));
      detail = max((m.x + 0.12 - p.y * 0.7) * 0.82, abs(p.y - 0.44) - 0.1);
    } else if (glyph == ${Glyph.bug}) {
      vec2 q = vec2(m.x, p.y);
      float legs = min(bar(vec2(m.x, abs(p.y + 0.12)), vec2(0.2, 0.1), vec2(0.68, 0.5)), bar(q, vec2(0.0, -0.12), vec2(0.76, -0.12)));
      gap = min(min(box(p + vec2(0.0, 0.16), vec2(0.42, 0.54), 0.42), length(p - vec2(0.0, 0.5)) - 0.27), legs - 0.085);
      detail = min(bar(p, vec2(0.0, -0.6), vec2(0.0, 0.25)), bar(q, vec2(0.0, 0.28), vec2(0.26, 0.28))) - 0.035;
    } else {
      gap = min(bar(p, vec2(-0.55, -0.72), vec2(-0.55, 0.72)) - 0.1, max(abs(p.y - 0.26) * 0.93 + p.x * 0.36 - 0.29, -0.55 - p.x));
    }
    float line = below(0.0, pixel, gap) * smoothstep(0.0, pixel, detail);
    float edge = 0.9 * below(0.05, min(0.2, 0.08 + pixel * 1.6), gap);
    gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), 0.3 * smoothstep(0.0, 0.8, p.y)), 1.0);
    #include <colorspace_fragment>
    gl_FragColor = vec4(gl_FragColor.rgb * line, max(line, edge)) * min(1.0, vTint.a);
  }`;

/** Small, crisp signs with a dark edge, which face the camera and show over everything. */
export function createGlyphs(weather: Weather): Sprites<Glyph> {
  const glyphs = new Sprites<Glyph>(weather, 600, Layer.tracer, fragmentShader);
  // Over the strokes that trail them.
  glyphs.renderOrder += 0.5;
  return glyphs;
}
