import { Color, Mesh, MeshStandardMaterial } from 'three';
import type { Field } from '../../sim/field';
import { Layer } from '../look/layers';
import { patch } from '../look/patch';
import { WEATHER_GLSL, type Weather } from '../look/weather';
import type { Palette } from '../palettes';
import { GRID, groundFaces } from './ground-faces';
import { GROUND_MAP_GLSL, type GroundMap } from './ground-map';
import { heightAt, MIDDLE, showFaces, worldGrid } from './relief';

const HEAD = `${WEATHER_GLSL} ${GROUND_MAP_GLSL} varying vec3 vWorld;`;

const VERTEX = {
  head: HEAD,
  begin_vertex: /* glsl */ `
    transformed.y -= 0.4 * smoothstep(0.35, 1.0, groundMap(position.xz).b);
    vWorld = transformed;`,
};

const FRAGMENT = {
  head: `${HEAD} uniform vec3 uTurf[2]; uniform vec3 uLane[2]; uniform float uPaved, uDunes;`,
  normal_fragment_maps: /* glsl */ `
    vec2 place = vWorld.xz;
    vec4 map = groundMap(place);
    vec4 broad = texture2D(uNoise, place * 0.023);
    vec4 middle = texture2D(uNoise, place * 0.11);
    vec4 fine = texture2D(uNoise, place * 0.43);

    vec3 turf = mix(uTurf[0], uTurf[1], smoothstep(0.3, 0.72, broad.r * 0.55 + middle.g * 0.3 + fine.g * 0.15));
    turf *= 1.0 + (fine.b - 0.5) * (0.5 - 0.38 * uSnow - 0.3 * uDunes);
    vec3 lane = mix(uLane[0], uLane[1], smoothstep(0.25, 0.75, middle.r * 0.6 + fine.g * 0.4));
    lane *= 0.9 + 0.2 * fine.b;
    float wear = map.g * 0.62 + (broad.g - 0.5) * 0.95 + (fine.g - 0.5) * 0.45 + uPaved * 0.36;
    float worn = smoothstep(0.3, 0.56, wear);

    vec2 slab = abs(fract(place * 0.5) - 0.5);
    float joint = smoothstep(0.478, 0.497, max(slab.x, slab.y));
    float crack = below(0.0, 0.07, middle.a) * smoothstep(0.45, 0.6, broad.g);
    float slabTone = texture2D(uNoise, floor(place * 0.5) * 0.173).b;
    lane *= mix(1.0, (0.82 + 0.3 * slabTone) * (1.0 - 0.5 * max(joint, crack)), uPaved);
    lane = mix(lane, vec3(0.2, 0.085, 0.035), uPaved * 0.6 * smoothstep(0.58, 0.8, middle.r * 0.7 + fine.g * 0.3));
    vec3 colour = mix(turf, lane, worn);

    float bank = max(smoothstep(0.1, 0.55, map.b + (fine.g - 0.5) * 0.3), below(-0.12, -0.01, vWorld.y));
    colour = mix(colour, mix(vec3(0.13, 0.095, 0.06), vec3(0.25, 0.32, 0.42), uSnow), bank * 0.85);

    float ice = smoothstep(0.42, 0.52, map.a + (fine.g - 0.5) * 0.22);
    vec3 glaze = mix(vec3(0.04, 0.22, 0.4), vec3(0.3, 0.6, 0.76), smoothstep(0.2, 0.8, middle.r * 0.6 + broad.g * 0.4));
    glaze += 0.16 * smoothstep(0.55, 0.8, texture2D(uNoise, vec2(place.x + place.y, (place.x - place.y) * 7.0) * 0.012).g);
    float frost = max(below(0.0, 0.07, middle.a), 0.4 * below(0.0, 0.06, texture2D(uNoise, place.yx * 0.23).a));
    glaze = mix(glaze, vec3(0.85, 0.93, 1.0), max(frost * 0.7, below(0.5, 0.95, map.a) * 0.7));

    diffuseColor.rgb = mix(colour, glaze, ice) * mix(vec3(1.0), vec3(0.3, 0.33, 0.42), smoothstep(0.0, 0.75, map.r));
    roughnessFactor = mix(0.95, 0.1 + 0.4 * frost, ice);
    metalnessFactor = 0.45 * ice;
    vec2 bump = vec2(fine.g, middle.g) - vec2(texture2D(uNoise, place * 0.43 + 0.006).g, texture2D(uNoise, place * 0.11 + 0.008).g);
    normal = normalize(normal + mat3(viewMatrix) * vec3(bump.x, 0.0, bump.y) * mix(0.9, 0.06, max(max(ice, 0.7 * uDunes), worn * uPaved * 0.7)));

    if (uDunes > 0.0) {
      // Only the light shows them: a long slope up from the west, and a short one in shade beyond the crest.
      float outside = smoothstep(${MIDDLE}.0, ${MIDDLE + 4}.0, max(abs(place.x - ${MIDDLE}.0), abs(place.y - ${MIDDLE}.0)));
      float dune = fract((place.x + place.y * 0.3) * 0.1 + 0.22 * sin(place.y * 0.33 + place.x * 0.11) + textureLod(uNoise, place * 0.004, 2.0).r * 1.6);
      float lee = smoothstep(0.7, 0.715, dune) * below(0.8, 1.0, dune);
      float slope = (0.22 * smoothstep(0.0, 0.7, dune) * below(0.7, 0.715, dune) - 0.42 * lee) * mix(0.15, 1.0, outside);
      float phase = (place.x + place.y * 0.35) * 11.0 + middle.r * 22.0;
      slope += 0.085 * sin(phase) * (1.0 - 0.7 * worn) * (1.0 - lee * outside) * below(0.7, 2.2, fwidth(phase));
      normal = normalize(normal + mat3(viewMatrix) * vec3(-slope, 0.0, -0.3 * slope));
    }`,
};

/** All the land to the horizon, in one mesh. Its shader lays turf, lanes and ice, and sinks the beds of the ponds. */
export class Ground {
  private readonly uniforms = {
    uTurf: { value: [new Color(), new Color()] },
    uLane: { value: [new Color(), new Color()] },
    uPaved: { value: 0 },
    uDunes: { value: 0 },
  };
  readonly mesh: Mesh;

  constructor(weather: Weather, map: GroundMap) {
    const grid = worldGrid(GRID.perTile, GRID.outer);
    const positions = grid.getAttribute('position');
    for (let i = 0; i < positions.count; i++) positions.setY(i, heightAt(positions.getX(i), positions.getZ(i)));
    grid.computeVertexNormals();
    const uniforms = { ...weather, ...this.uniforms, uGroundMap: { value: map.texture } };
    this.mesh = new Mesh(grid, patch(new MeshStandardMaterial(), uniforms, VERTEX, FRAGMENT));
    this.mesh.receiveShadow = true;
    this.mesh.renderOrder = Layer.ground;
  }

  /** Leaves out the grid's vertices that a field has no use for. */
  lay(field: Field): void {
    const { geometry } = this.mesh;
    showFaces(geometry, groundFaces(field, geometry.getAttribute('position')));
  }

  dress({ turf, lane, paved, dunes }: Palette): void {
    this.uniforms.uTurf.value = turf.map((colour) => new Color(colour));
    this.uniforms.uLane.value = lane.map((colour) => new Color(colour));
    this.uniforms.uPaved.value = paved;
    this.uniforms.uDunes.value = dunes;
  }
}
