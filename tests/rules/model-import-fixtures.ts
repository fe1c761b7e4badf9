import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Document, type Material, type Node } from '@gltf-transform/core';
import { BoxGeometry, type BufferGeometry, CylinderGeometry } from 'three';
import { onTestFinished } from 'vitest';
import { io } from '../../tools/models/store';

type Triple = [number, number, number];

export const block = (size: Triple, at: Triple): BufferGeometry => new BoxGeometry(...size).translate(...at);

export const gun = (from: number, to: number): BufferGeometry =>
  new CylinderGeometry(0.1, 0.1, Math.abs(to - from), 8).rotateX(Math.PI / 2).translate(0, 1.3, (from + to) / 2);

/** A hull 2 wide and 3 long with a turret, 1.6 high in all. It fits a vehicle's slot at half its size. */
export const gunless = (): BufferGeometry[] => [block([2, 1, 3], [0, 0.5, 0]), block([1.2, 0.6, 1.2], [0, 1.3, 0])];

/** It faces -z. */
export const tank = (): BufferGeometry[] => [...gunless(), gun(-0.6, -2.4)];

export function emptyModel(): Document {
  const model = new Document();
  model.createBuffer();
  model.getRoot().setDefaultScene(model.createScene());
  return model;
}

/** Adds the shapes as one primitive on a node of its own. */
export function addPiece(model: Document, shapes: BufferGeometry[], material: Material | null = null): Node {
  const primitive = model.createPrimitive().setMaterial(material);
  const names = [
    ['position', 'POSITION', 'VEC3'],
    ['normal', 'NORMAL', 'VEC3'],
    ['uv', 'TEXCOORD_0', 'VEC2'],
  ] as const;
  for (const [name, semantic, type] of names) {
    const values = shapes.flatMap((shape) => [...shape.toNonIndexed().getAttribute(name).array]);
    primitive.setAttribute(semantic, model.createAccessor().setType(type).setArray(new Float32Array(values)));
  }
  const node = model.createNode().setMesh(model.createMesh().addPrimitive(primitive));
  model.getRoot().getDefaultScene()?.addChild(node);
  return node;
}

export function modelOf(shapes: BufferGeometry[], change?: (node: Node, model: Document) => unknown): Document {
  const model = emptyModel();
  const node = addPiece(model, shapes);
  change?.(node, model);
  return model;
}

/** It is removed when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'beaconhold-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function fileOf(content: Document | Uint8Array | string): Promise<string> {
  const path = join(tempFolder(), 'model.glb');
  writeFileSync(path, content instanceof Document ? await io.writeBinary(content) : content);
  return path;
}

/** Every file beneath the folder, by its path. */
export function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'latin1')]));
}
