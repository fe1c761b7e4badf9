import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import type { Landscape } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import { MIDDLE } from '../land/relief';
import { Layer } from '../look/layers';

const vertexShader = /* glsl */ `
  varying vec2 vAt;
  void main() {
    vAt = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 uInk;
  varying vec2 vAt;
  float lines(vec2 gap, float pixels) {
    vec2 line = 1.0 - smoothstep(0.0, pixels, gap / fwidth(vAt));
    return max(line.x, line.y);
  }
  void main() {
    float tiles = lines(abs(fract(vAt + 0.5) - 0.5), 1.0);
    float lanes = lines(abs(fract(vAt * 0.5 + 0.5) - 0.5) * 2.0, 1.2);
    gl_FragColor = vec4(uInk, max(0.1 * tiles, 0.22 * lanes));
  }`;

/** Faint lines on the ground between the tiles, and stronger ones a tank's width apart. */
export class Grid extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly ink: number[];

  constructor() {
    const ink = [1, 1, 1];
    super(
      new PlaneGeometry(FIELD_SIZE, FIELD_SIZE).rotateX(-Math.PI / 2).translate(MIDDLE, 0.03, MIDDLE),
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: { uInk: { value: ink } },
        transparent: true,
        depthWrite: false,
      }),
    );
    this.ink = ink;
    this.renderOrder = Layer.mark;
  }

  /** Pale lines would be lost on snow. */
  suit(biome: Landscape): void {
    this.ink.splice(0, 3, ...(biome === 'snow' ? [0.1, 0.18, 0.32] : [1, 0.97, 0.85]));
  }
}
