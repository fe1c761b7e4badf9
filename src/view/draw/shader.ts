import type { WebGLProgram as Program } from 'three';
import type { Reading } from './reading';

type Send = (gl: WebGL2RenderingContext, location: WebGLUniformLocation | null, numbers: Float32Array) => void;

const SAMPLER_2D = 0x8b5e;
const SCALAR: [length: number, Send] = [1, (gl, location, numbers) => gl.uniform1fv(location, numbers)];

/** By WebGL's number for a type: vec2 to vec4, mat3 and mat4. A float or a bool is a `SCALAR`. */
const TYPES: Record<number, typeof SCALAR> = {
  35664: [2, (gl, location, numbers) => gl.uniform2fv(location, numbers)],
  35665: [3, (gl, location, numbers) => gl.uniform3fv(location, numbers)],
  35666: [4, (gl, location, numbers) => gl.uniform4fv(location, numbers)],
  35675: [9, (gl, location, numbers) => gl.uniformMatrix3fv(location, false, numbers)],
  35676: [16, (gl, location, numbers) => gl.uniformMatrix4fv(location, false, numbers)],
};

export interface Uniform {
  /** As in the shader, less an array's `[0]` at its end. */
  name: string;
  /** How many numbers it holds. */
  length: number;
  location: WebGLUniformLocation | null;
  send: Send;
}

/** Each sampler's name has a texture unit to itself, so most textures stay bound. Unit 0 is left to three's uploads. */
const samplerNames = [''];

/** One of three's programs, and a note of what its uniforms hold. three must not draw with it as well. */
export class Shader {
  readonly uniforms: Uniform[] = [];
  readonly samplers: { name: string; unit: number }[] = [];
  /** A `mat4` takes four locations. */
  readonly attributes: Record<string, { location: number; locationSize: number }>;
  /** The edition in each uniform. */
  private readonly held: Float64Array;

  /** The program must be in use. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    compiled: Program,
  ) {
    const { program } = compiled;
    // This is also where three reports a shader that failed to compile.
    this.attributes = compiled.getAttributes();
    for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
      const active = gl.getActiveUniform(program, index) as WebGLActiveInfo;
      const name = active.name.replace(/\[0]$/, '');
      const location = gl.getUniformLocation(program, name);
      if (active.type === SAMPLER_2D) {
        if (!samplerNames.includes(name)) samplerNames.push(name);
        const unit = samplerNames.indexOf(name);
        gl.uniform1i(location, unit);
        this.samplers.push({ name, unit });
      } else {
        const [length, send] = TYPES[active.type] ?? SCALAR;
        this.uniforms.push({ name, length: length * active.size, location, send });
      }
    }
    this.held = new Float64Array(this.uniforms.length);
  }

  /** Takes a reading for each uniform, and sends only those that it doesn't hold yet. */
  fill(readings: readonly Reading[], frame: number): void {
    const { held } = this;
    for (let index = 0; index < held.length; index++) {
      const reading = readings[index] as Reading;
      if (reading.frame < frame) reading.refresh(frame);
      if (held[index] === reading.edition) continue;
      held[index] = reading.edition;
      const { send, location } = this.uniforms[index] as Uniform;
      send(this.gl, location, reading.numbers);
    }
  }
}
