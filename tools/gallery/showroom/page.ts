import {
  ACESFilmicToneMapping,
  Box3,
  BufferGeometry,
  Color,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { ModelMode } from '../../../src/content/choices';
import { ENEMIES } from '../../../src/content/enemies';
import type { RaiderKind, TowerKind } from '../../../src/content/siege/names';
import type { SlotName } from '../../../src/content/slots';
import type { WeaponId } from '../../../src/content/weapons/names';
import { Batch } from '../../../src/view/batch';
import { Sky } from '../../../src/view/land/sky';
import { houseMaterial } from '../../../src/view/look/house';
import { createWeather } from '../../../src/view/look/weather';
import type { DetailedModel } from '../../../src/view/models/detailed';
import { readModel } from '../../../src/view/models/read-model';
import { PALETTES } from '../../../src/view/palettes';
import { RAIDER_MODELS } from '../../../src/view/siege/models/raiders';
import { TowerBatches } from '../../../src/view/siege/tower-batches';
import { Wardrobe } from '../../../src/view/wardrobe';
import { MountedRig } from '../../../src/view/weapons/mounted-rig';

const SIZE = 640;

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(SIZE, SIZE);
renderer.toneMapping = ACESFilmicToneMapping;
renderer.shadowMap.enabled = true;

const weather = createWeather();
const scene = new Scene();
new Sky(weather).dress(PALETTES.grass, renderer, scene);
scene.background = new Color('#4d5148');
const floor = new Mesh(
  new PlaneGeometry(200, 200).rotateX(-Math.PI / 2),
  new MeshStandardMaterial({ color: '#5d5a4c' }),
);
floor.receiveShadow = true;
const sun = new DirectionalLight(PALETTES.grass.sun, 3.4);
sun.position.set(6, 8, 4);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(4096);
sun.shadow.normalBias = 0.015;
scene.add(floor, sun);

async function fetchModel(slot: SlotName): Promise<DetailedModel> {
  return readModel(await (await fetch(`/assets/models/${slot}.glb`)).arrayBuffer());
}

/** A picture of one thing, as the URL of a PNG. */
function snap(subject: Object3D, from: Vector3, towards: Vector3): string {
  const camera = new PerspectiveCamera(24);
  camera.position.copy(from);
  camera.lookAt(towards);
  renderer.render(scene.add(subject), camera);
  scene.remove(subject);
  return renderer.domElement.toDataURL();
}

/** One that fills the frame, turned by `yaw` and seen from so many times its radius away. */
function closeUp(batch: Batch, yaw: number, radii: number): string {
  batch.put(Batch.at(0, 0, 0, yaw));
  const { center, radius } = new Box3().setFromObject(batch).getBoundingSphere(new Sphere());
  return snap(batch, new Vector3(0, 0.42, 1).setLength(radius * radii).add(center), center);
}

/** A slot's file in the game's own material and sky. */
async function shoot(slot: SlotName, yaw: number): Promise<string> {
  const wardrobe = new Wardrobe(weather);
  const batch = wardrobe.fit(new Batch(new BufferGeometry(), [], 1), slot, { sways: /tree|bush/.test(slot) });
  wardrobe.show({ [slot]: await fetchModel(slot) });
  return closeUp(batch, yaw, slot in ENEMIES || slot === 'keeper' ? 3.3 : 4.1);
}

function shootRaider(kind: RaiderKind, yaw: number): string {
  return closeUp(new Batch(RAIDER_MODELS[kind]().geometry, houseMaterial(weather, { snow: 0 }), 1), yaw, 3.6);
}

const towerWardrobe = new Wardrobe(weather);
const towers = new TowerBatches(towerWardrobe);

/** A tower as the game draws it. */
async function shootTower(kind: TowerKind, level: number, mode: ModelMode): Promise<string> {
  const slot = `tower-${kind}` as const;
  towerWardrobe.show(mode === 'detailed' ? { [slot]: await fetchModel(slot) } : {});
  towers.empty();
  towers.put(kind, 0, 0, 0, { aim: Math.PI + 1.1, level, recoil: 0, flash: 0, doused: 0, ghost: 0 });
  return snap(towers, new Vector3(1.8, 4.4, 5), new Vector3(0, 0.6, 0));
}

/** A weapon's rig at rest. */
function shootWeapon(weapon: WeaponId, yaw: number): string {
  const rig = new MountedRig(weapon, houseMaterial(weather, { snow: 0 }));
  rig.position.set(0.3 * Math.sin(yaw), 0.6, 0);
  rig.rotation.y = yaw;
  return snap(rig, new Vector3(0, 3.4, 5.8), new Vector3(0, 1, 0));
}

const showroom = { shoot, shootRaider, shootWeapon, shootTower };
export type Showroom = typeof showroom;
Object.assign(window, { showroom });
