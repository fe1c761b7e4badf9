import { AdditiveBlending, Color, ConeGeometry, DoubleSide, Group, Mesh, ShaderMaterial } from 'three';
import { DANGER_COLOUR, LAMP_COLOUR } from '../../content/colours';
import { BEACON } from '../../content/rules';
import type { Beacon } from '../../sim/state';
import { Batch } from '../batch';
import type { Canvases } from '../effects/sprites';
import { Shape } from '../effects/sprites';
import { houseMaterial } from '../look/house';
import { Layer } from '../look/layers';
import { LAMP_HEIGHT, lens, PLINTH_TOP, plinth, tower } from '../models/lighthouse';
import type { Wardrobe } from '../wardrobe';

const BEAM_LENGTH = 13;
/** Seconds. The tower must outlast the fireball that hides its first lean. */
const FALL = 1.2;
const LAMP = new Color(LAMP_COLOUR);
const ALARM = new Color(DANGER_COLOUR);
const charred = new Color();

const vertexShader = /* glsl */ `
  varying float vNear;
  varying vec3 vNormal, vView;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    vNear = uv.y;
    vNormal = normalMatrix * normal;
    vView = -seen.xyz;
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 uColour;
  varying float vNear;
  varying vec3 vNormal, vView;
  void main() {
    float body = abs(dot(normalize(vNormal), normalize(vView)));
    gl_FragColor = vec4(uColour, 0.6 * body * body * vNear * vNear * smoothstep(3.0, 9.0, length(vView)));
  }`;

/** The lighthouse. Its beam weakens with each lamp lost, turns red under attack, and goes out as the tower falls. */
export class BeaconView extends Group {
  private readonly parts: Record<'plinth' | 'tower' | 'lens', Batch>;
  private readonly beam: Mesh;
  private readonly colour = new Color();
  /** Seconds since the last lamp went out. */
  private fallen = 0;

  constructor(wardrobe: Wardrobe) {
    super();
    const material = houseMaterial(wardrobe.weather);
    this.parts = {
      plinth: new Batch(plinth(), material, 1),
      tower: wardrobe.fit(new Batch(tower(), material, 1), 'beacon', {
        adjust: (geometry) => geometry.rotateY(Math.PI),
      }),
      lens: new Batch(lens(), material, 1, false),
    };
    const cone = new ConeGeometry(1.5, BEAM_LENGTH, 20, 1, true)
      .translate(0, 0.6 - BEAM_LENGTH / 2, 0)
      .rotateX(Math.PI / 2);
    const uniforms = { uColour: { value: this.colour } };
    const light = {
      transparent: true,
      depthWrite: false,
      blending: AdditiveBlending,
      side: DoubleSide,
      forceSinglePass: true,
    };
    this.beam = new Mesh(cone, new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...light }));
    this.beam.renderOrder = Layer.air;
    this.add(this.beam, ...Object.values(this.parts));
  }

  /** A game that is lost as it opens has its tower down already. */
  open(): void {
    this.fallen = FALL;
  }

  advance(elapsed: number): void {
    this.fallen += elapsed;
  }

  update({ x, y: z, lamps, alarm }: Beacon, time: number, { air }: Canvases): void {
    if (lamps > 0) this.fallen = 0;
    const fall = Math.min(1, (this.fallen / FALL) ** 2);
    const { plinth, tower, lens } = this.parts;
    plinth.empty();
    tower.empty();
    lens.empty();
    plinth.put(Batch.at(x, 0, z));
    const leaning = Batch.at(x, PLINTH_TOP + fall * 0.25, z, 0.5);
    leaning.rotation.z = fall * 1.5 + (BEACON.lamps - lamps) * 0.03;
    tower.put(leaning, charred.setScalar(0.4 + (0.6 * lamps) / BEACON.lamps));
    const lamp = this.beam.position.set(0, LAMP_HEIGHT - PLINTH_TOP, 0).applyMatrix4(leaning.matrix);

    this.beam.visible = lamps > 0;
    if (lamps === 0) return;
    const strength = 0.4 + (0.6 * lamps) / BEACON.lamps;
    this.colour
      .copy(alarm > 0 ? ALARM : LAMP)
      .convertLinearToSRGB()
      .multiplyScalar(strength);
    this.beam.rotation.y = 1 + time * 0.7;
    lens.put(Batch.at(lamp.x, lamp.y, lamp.z));
    air.paint(Shape.glow, lamp.x, lamp.y, lamp.z, 2.4 * strength, alarm > 0 ? ALARM : LAMP, 0.75);
  }
}
