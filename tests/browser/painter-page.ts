import {
  ACESFilmicToneMapping,
  BoxGeometry,
  Color,
  DataTexture,
  DoubleSide,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  PointLight,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { Batch } from '../../src/view/batch';
import { createDice } from '../../src/view/dice';
import { Card } from '../../src/view/draw/card';
import { Painter } from '../../src/view/draw/painter';
import { Shape, Sprites } from '../../src/view/effects/sprites';
import { Haze } from '../../src/view/land/haze';
import { Sky } from '../../src/view/land/sky';
import { Sun } from '../../src/view/land/sun';
import { houseMaterial } from '../../src/view/look/house';
import { Layer } from '../../src/view/look/layers';
import { createWeather } from '../../src/view/look/weather';
import { drum, steel } from '../../src/view/models/tiles';
import { PALETTES } from '../../src/view/palettes';

const SIZE = 96;

/** A small scene with one of each thing that the game draws, and a change for each way in which a frame differs from the last. */
function stage(renderer) {
  const dice = createDice('painter');
  const [weather, scene, sun, lamp] = [createWeather(), new Scene(), new Sun(), new PointLight('#ffa851', 0, 9)];
  const camera = new PerspectiveCamera(50);
  const sky = new Sky(weather);
  sky.dress(PALETTES.grass, renderer, scene);
  sun.setShadowSize(512);
  scene.fog = Object.assign(new Haze(), { near: 4, far: 30 });

  const map = new DataTexture(new Uint8Array(64), 4, 4);
  const speckle = () => {
    map.image.data.set(map.image.data.map(() => dice(0, 256)));
    map.needsUpdate = true;
  };
  map.repeat.set(0.5, 1);
  const leaves = (more) => new MeshStandardMaterial({ map, normalMap: map, alphaTest: 0.4, side: DoubleSide, ...more });
  const sides = [leaves({ color: '#f44', roughness: 0.3 }), leaves({ emissive: '#04f', emissiveIntensity: 0.5 })];
  const box = new Mesh(new BoxGeometry(2, 2, 2).translate(0, 1, 0), [...sides, ...sides, ...sides]);
  const floor = new Mesh(new PlaneGeometry(20, 20).rotateX(-Math.PI / 2).toNonIndexed(), new MeshStandardMaterial());
  box.castShadow = floor.receiveShadow = true;

  // These two share a geometry and a shader, and differ in their instances and in one uniform.
  const shape = drum();
  const batches = [0, 1].map((snow) => new Batch(shape, houseMaterial(weather, { snow }), 4));
  const scatter = (batch, count) => {
    batch.empty();
    for (let i = 0; i < count; i++)
      batch.put(Batch.at(dice(-3, 3), 0, dice(1, 4), dice(0, 6), 1.5), new Color(1, dice(0, 1), 1));
  };
  const sprites = new Sprites(weather, 4, Layer.air);
  scene.add(sprites, sun, lamp, sky.mesh, box, floor, ...batches);
  const look = (x) => {
    camera.position.set(x, 5, 9);
    camera.lookAt(0, 0, 0);
    sun.fit(camera, new Vector3());
  };

  const changes = {
    opening: () => [look(0), speckle(), scatter(batches[0], 2), scatter(batches[1], 2)],
    camera: () => look(3),
    'more copies': () => scatter(batches[0], 4),
    'fewer copies': () => scatter(batches[0], 1),
    'a mesh moved': () => box.position.set(-2, 0, 0),
    'a mesh back at the origin': () => box.position.set(0, 0, 0),
    'a shared uniform': () => Object.assign(weather.uSnow, { value: 1 }),
    'a texture': speckle,
    'a flash': () => Object.assign(lamp, { intensity: 30 }).position.set(1, 2, 3),
    sprites: () => sprites.paint(Shape.flame, 0, 2, 2, 4, new Color('#f60'), 1),
    'another outfit': () => batches[1].wear({ geometry: steel(), material: batches[0].material }),
    'a geometry disposed of and changed': () => [
      shape.dispose(),
      shape.setAttribute('position', shape.clone().scale(1, 3, 1).attributes.position),
    ],
    'another sky': () => sky.dress(PALETTES.snow, renderer, scene),
    'another shadow map': () => [sun.setShadowSize(64), look(3)],
    exposure: () => Object.assign(renderer, { toneMappingExposure: 1.5 }),
    hiding: () => Object.assign(box, { visible: false }),
  };
  return { scene, camera, changes };
}

/** The pixels after each change. */
function film(drawerOf) {
  const renderer = new WebGLRenderer({ stencil: true });
  renderer.setSize(SIZE, SIZE);
  renderer.toneMapping = ACESFilmicToneMapping;
  renderer.shadowMap.enabled = true;
  const gl = renderer.getContext();
  const { scene, camera, changes } = stage(renderer);
  const draw = drawerOf(renderer, scene, camera);
  return Object.entries(changes).map(([name, change]) => {
    change();
    draw();
    const pixels = new Uint8Array(4 * SIZE * SIZE);
    gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return { name, pixels, error: gl.getError() };
  });
}

const differing = (one, other) => one.filter((value, at) => Math.abs(value - other[at]) > 2).length;

export function compare() {
  const theirs = film((renderer, scene, camera) => () => renderer.render(scene, camera));
  const ours = film((renderer, scene, camera) => {
    const [card, painter] = [new Card(renderer), new Painter(scene, camera)];
    return () => painter.draw(card);
  });
  return ours.map(({ name, pixels, error }, at) => ({
    name,
    error,
    unlikeThree: differing(pixels, theirs[at].pixels),
    unlikeLast: differing(pixels, ours[at - 1]?.pixels ?? new Uint8Array(pixels.length)),
  }));
}
