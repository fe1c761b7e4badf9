import {
  Color,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from 'three';
import { IDLE } from '../batch';
import { Layer } from '../look/layers';
import { WEATHER_GLSL, type Weather } from '../look/weather';
import { Upload } from '../upload';

export const Shape = { glow: 0, star: 1, bubble: 2, ring: 3, shade: 4, puff: 5, tread: 6, flame: 7 } as const;
export type Shape = (typeof Shape)[keyof typeof Shape];

export interface Sprite<Form extends number = Shape> {
  shape: Form;
  at: Vector3;
  size: number;
  colour: Color;
  alpha: number;
  angle: number;
}

const STRIDE = 10;
/** The one that `paint` fills in. */
const loose: Sprite<number> = { shape: 0, at: new Vector3(), size: 0, colour: new Color(), alpha: 0, angle: 0 };

const vertexShader = /* glsl */ `
  attribute vec4 place;
  attribute vec4 tint;
  attribute vec2 form;
  varying vec2 vAt;
  varying vec4 vTint;
  varying vec2 vForm;
  varying float vSize;
  void main() {
    vAt = position.xy * 2.0;
    vSize = place.w;
    vTint = tint;
    vForm = form;
    vec2 corner = mat2(cos(form.y), sin(form.y), -sin(form.y), cos(form.y)) * position.xy * place.w;
    #ifdef FLAT
      vec4 seen = viewMatrix * vec4(place.xyz + vec3(corner.x, 0.0, -corner.y), 1.0);
    #else
      vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
      // Drawn nearer and smaller by the same share: it looks the same, but isn't cut by what it sits on.
      float nearer = 1.0 - min(0.5, 0.3 * place.w / length(seen.xyz));
      seen.xyz = (seen.xyz + vec3(corner, 0.0)) * nearer;
    #endif
    gl_Position = projectionMatrix * seen;
  }`;

const SOFT_SHAPES = /* glsl */ `${WEATHER_GLSL}
  varying vec2 vAt;
  varying vec4 vTint;
  varying vec2 vForm;
  void main() {
    float r = length(vAt);
    float inside = max(0.0, 1.0 - r);
    vec4 noise = texture2D(uNoise, vAt * 0.17 + vForm.y * 0.37);
    vec3 colour = vTint.rgb;
    int shape = int(vForm.x + 0.5);
    // How much of what lies behind it the shape hides: 0 is pure light.
    float body = 1.0;
    float cover;
    if (shape == ${Shape.glow}) { cover = inside * inside; body = 0.15; }
    else if (shape == ${Shape.star}) { cover = inside * (inside * inside + below(0.0, 0.05, abs(vAt.x * vAt.y)) * 1.6); body = 0.5; }
    else if (shape == ${Shape.bubble}) { cover = below(0.96, 1.0, r) * (0.05 + pow(r, 7.0) * (0.4 + noise.g)); body = 0.5; }
    else if (shape == ${Shape.ring}) { cover = below(0.015, 0.04, abs(r - 0.9)) + 0.22 * smoothstep(0.55, 0.9, r) * step(r, 0.9); body = 0.8; }
    else if (shape == ${Shape.shade}) { cover = smoothstep(0.0, 0.6, inside); }
    else if (shape == ${Shape.tread}) { cover = below(0.16, 0.26, abs(abs(vAt.x) - 0.72)) * step(abs(vAt.y), 0.2) * step(0.4, fract(vAt.y * 5.0)); }
    else {
      float mass = inside + (noise.r + noise.g - 1.0) * 1.1 * sqrt(r);
      cover = smoothstep(0.08, 0.55, mass) * smoothstep(0.0, 0.15, inside);
      if (shape == ${Shape.flame}) { colour = mix(colour * smoothstep(-0.1, 0.5, mass * vTint.a), vec3(1.0, 0.8, 0.3), smoothstep(0.4, 0.9, mass) * vTint.a); body = 0.9; }
      else colour *= 0.7 + 0.6 * noise.r;
    }
    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
    cover = min(1.0, cover * vTint.a);
    gl_FragColor = vec4(gl_FragColor.rgb * cover, cover * body);
  }`;

/** Soft shapes painted afresh in every frame, all in one draw call. Those past the capacity are dropped. */
export class Sprites<Form extends number = Shape> extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly upload: Upload;

  /** Another `fragmentShader` paints another set of shapes. */
  constructor(weather: Weather, capacity: number, layer: number, fragmentShader: string = SOFT_SHAPES) {
    const quad = new PlaneGeometry();
    super(
      new InstancedBufferGeometry().setIndex(quad.index).setAttribute('position', quad.getAttribute('position')),
      new ShaderMaterial({
        uniforms: weather,
        vertexShader,
        fragmentShader,
        defines: { FLAT: layer === Layer.mark },
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
        depthTest: layer !== Layer.tracer,
      }),
    );
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    this.upload = new Upload(this.buffer);
    this.geometry.setAttribute('place', new InterleavedBufferAttribute(this.buffer, 4, 0));
    this.geometry.setAttribute('tint', new InterleavedBufferAttribute(this.buffer, 4, 4));
    this.geometry.setAttribute('form', new InterleavedBufferAttribute(this.buffer, 2, 8));
    this.frustumCulled = false;
    this.renderOrder = layer;
    this.wipe();
  }

  wipe(): void {
    this.geometry.instanceCount = 0;
    this.layers.set(IDLE);
  }

  paint(
    shape: Form,
    x: number,
    y: number,
    z: number,
    size: number,
    colour: Color,
    alpha: number,
    angle: number = 0,
  ): void {
    loose.shape = shape;
    loose.at.set(x, y, z);
    loose.size = size;
    loose.colour = colour;
    loose.alpha = alpha;
    loose.angle = angle;
    this.stamp(loose as Sprite<Form>);
  }

  /** For sprites by the hundred. Each fraction handed to `paint` is garbage, unless the engine has inlined that call. */
  stamp(sprite: Sprite<Form>): void {
    if (this.geometry.instanceCount === this.buffer.count) return;
    this.layers.set(0);
    let at = STRIDE * this.geometry.instanceCount++;
    this.upload.first(at + STRIDE);
    const data = this.buffer.array;
    // Not `toArray`, which is given lists of every kind and so boxes what it stores.
    data[at++] = sprite.at.x;
    data[at++] = sprite.at.y;
    data[at++] = sprite.at.z;
    data[at++] = sprite.size;
    data[at++] = sprite.colour.r;
    data[at++] = sprite.colour.g;
    data[at++] = sprite.colour.b;
    data[at++] = sprite.alpha;
    data[at++] = sprite.shape;
    data[at] = sprite.angle;
  }
}

/** The three places to paint: flat on the ground, in the air, and in the air over everything. */
export type Canvases = Record<'ground' | 'air' | 'tracer', Sprites>;

export function createCanvases(weather: Weather): Canvases {
  return {
    ground: new Sprites(weather, 1400, Layer.mark),
    air: new Sprites(weather, 1400, Layer.air),
    tracer: new Sprites(weather, 400, Layer.tracer),
  };
}
