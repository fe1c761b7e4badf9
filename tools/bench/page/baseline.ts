import {
  BoxGeometry,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { FIELD_SIZE, stopsHulls, Terrain } from '../../../src/content/terrain';

/** The plain way to draw a stage: a box for each tile, a sun with shadows, and no rules, tanks, scenery or HUD. */
function showBaseline(rows: readonly string[]): void {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(innerWidth, innerHeight);
  renderer.shadowMap.enabled = true;
  document.body.append(renderer.domElement);

  const [middle, box] = [FIELD_SIZE / 2, new BoxGeometry()];
  const sun = new DirectionalLight('#ffffff', 2);
  sun.position.set(-15, 25, 10);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });
  const scene = new Scene().add(sun, new HemisphereLight());

  const materials = new Map(
    Object.values(Terrain).map((terrain, index) => [
      terrain,
      new MeshStandardMaterial({ color: 0x2f5f1f * (index + 1) }),
    ]),
  );
  for (const [y, row] of rows.entries()) {
    for (const [x, terrain] of ([...row] as Terrain[]).entries()) {
      const tile = new Mesh(box, materials.get(terrain));
      tile.castShadow = stopsHulls(terrain) && terrain !== Terrain.water;
      tile.receiveShadow = true;
      tile.position.set(x - middle, tile.castShadow ? 0.5 : -0.5, y - middle);
      scene.add(tile);
    }
  }

  const camera = new PerspectiveCamera(45, innerWidth / innerHeight);
  camera.position.set(0, 32, 20);
  camera.lookAt(0, 0, 0);
  renderer.setAnimationLoop(() => renderer.render(scene, camera));
}

Object.assign(window, { showBaseline });
