import {
  type Color,
  DoubleSide,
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
import { Upload } from '../upload';

const STRIDE = 12;

const vertexShader = /* glsl */ `
  attribute vec4 tail;
  attribute vec4 head;
  attribute vec4 tint;
  varying float vAcross;
  varying vec4 vTint;
  void main() {
    vec3 from = (viewMatrix * vec4(tail.xyz, 1.0)).xyz;
    vec3 to = (viewMatrix * vec4(head.xyz, 1.0)).xyz;
    float along = position.x + 0.5;
    float taper = mix(tail.w, 1.0, along);
    vec3 seen = mix(from, to, along);
    seen += normalize(cross(to - from, seen) + 1e-6) * position.y * head.w * mix(0.3, 1.0, taper);
    vAcross = position.y * 2.0;
    vTint = vec4(tint.rgb, tint.a * taper);
    gl_Position = projectionMatrix * vec4(seen, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  varying float vAcross;
  varying vec4 vTint;
  void main() {
    float inside = 1.0 - abs(vAcross);
    gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), smoothstep(0.6, 0.9, inside) * min(1.0, vTint.a)), 1.0);
    #include <colorspace_fragment>
    gl_FragColor = vec4(gl_FragColor.rgb, 0.9) * min(1.0, smoothstep(0.0, 0.75, inside) * vTint.a);
  }`;

/** Glowing lines in the air, over everything, in one draw call: bolts, tracers and streaks. It works like a pen. */
export class Strokes extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly upload: Upload;
  private readonly nib = new Vector3();

  constructor(capacity: number) {
    const quad = new PlaneGeometry();
    super(
      new InstancedBufferGeometry().setIndex(quad.index).setAttribute('position', quad.getAttribute('position')),
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
        depthTest: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    this.upload = new Upload(this.buffer);
    for (const [index, name] of ['tail', 'head', 'tint'].entries())
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * index));
    this.frustumCulled = false;
    this.renderOrder = Layer.tracer;
    this.wipe();
  }

  wipe(): void {
    this.geometry.instanceCount = 0;
    this.layers.set(IDLE);
  }

  moveTo(x: number, y: number, z: number): void {
    this.nib.set(x, y, z);
  }

  /** `start` is the share of its strength that the line begins with. Lines past the capacity are dropped. */
  lineTo(x: number, y: number, z: number, width: number, colour: Color, alpha: number, start: number = 1): void {
    if (this.geometry.instanceCount === this.buffer.count) return;
    this.layers.set(0);
    const data = this.buffer.array;
    const at = STRIDE * this.geometry.instanceCount++;
    this.upload.first(at + STRIDE);
    this.nib.toArray(data, at);
    this.nib.set(x, y, z).toArray(data, at + 4);
    colour.toArray(data, at + 8);
    data[at + 3] = start;
    data[at + 7] = width;
    data[at + 11] = alpha;
  }
}
