import {
  Box3,
  type BufferGeometry,
  DirectionalLight,
  Euler,
  Matrix4,
  OrthographicCamera,
  Scene,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PORTRAIT_COLUMNS, PORTRAITS, type PortraitName } from '../content/portraits';
import { Batch } from './batch';
import { houseMaterial } from './look/house';
import type { Weather } from './look/weather';
import { keeper } from './models/keeper';
import { LAMP_HEIGHT, lens, PLINTH_TOP, tower } from './models/lighthouse';
import { SNUFFER_MODELS } from './models/snuffers';
import { supplyModel } from './models/supplies';
import { drum } from './models/tiles';

/** Pixels along a portrait's side. */
const SIZE = 256;
/** The share of its cell that a model fills. */
const FILL = 0.92;
const THREE_QUARTER = new Euler(0.48, 2.35, 0);
const NEARLY_FRONT = new Euler(0.25, -0.4, 0);

function sitter(name: PortraitName): [BufferGeometry, Euler] {
  switch (name) {
    case 'keeper-1':
    case 'keeper-2':
      return [keeper(name === 'keeper-1' ? 0 : 1).geometry, THREE_QUARTER];
    case 'scrapper':
    case 'skitter':
    case 'lancer':
    case 'anvil':
      return [SNUFFER_MODELS[name]().geometry, THREE_QUARTER];
    case 'beacon':
      return [mergeGeometries([tower(), lens().translate(0, LAMP_HEIGHT - PLINTH_TOP, 0)]), NEARLY_FRONT];
    case 'drum':
      return [drum(), NEARLY_FRONT];
    default:
      return [supplyModel(name), NEARLY_FRONT];
  }
}

/** Draws the game's own models on one sheet for the menus, and returns its URL. It leaves the renderer's size changed. */
export function drawPortraits(renderer: WebGLRenderer, weather: Weather, environment: Texture | null): string {
  const scene = new Scene();
  scene.environment = environment;
  const light = new DirectionalLight('#fff0d8', 3.4);
  light.position.set(-1, 1.6, 1.8);
  scene.add(light);

  const material = houseMaterial(weather, { snow: 0 });
  const batches = PORTRAITS.map((name, index) => {
    const [geometry, pose] = sitter(name);
    const bounds = geometry.applyMatrix4(new Matrix4().makeRotationFromEuler(pose)).center().boundingBox ?? new Box3();
    const { x: width, y: height } = bounds.getSize(new Vector3());
    const batch = new Batch(geometry, material, 1, false);
    const [column, row] = [index % PORTRAIT_COLUMNS, Math.floor(index / PORTRAIT_COLUMNS)];
    batch.put(Batch.at(column + 0.5, -row - 0.5, -2, 0, FILL / Math.max(width, height)));
    return batch;
  });
  scene.add(...batches);

  renderer.setDrawingBufferSize(SIZE * PORTRAIT_COLUMNS, SIZE * PORTRAIT_COLUMNS, 1);
  renderer.setClearAlpha(0);
  renderer.render(scene, new OrthographicCamera(0, PORTRAIT_COLUMNS, 0, -PORTRAIT_COLUMNS, 0, 4));
  const url = renderer.domElement.toDataURL();
  renderer.setClearAlpha(1);
  for (const batch of batches) batch.geometry.dispose();
  material.dispose();
  return url;
}
