import type { IUniform, Material, Mesh, MeshStandardMaterial, Texture } from 'three';
import type { Readers } from './outlook';
import { constant, Reading, type Value } from './reading';
import type { Uniform } from './shader';

/** A mesh in one material, with the uniforms that three has gathered for it. */
export interface Subject {
  mesh: Mesh;
  material: Material;
  uniforms: Record<string, IUniform>;
}

/** By the reader or the uniform that each follows. */
const readings = new WeakMap<object, Reading>();

/** Scenes and places come first, then the material's properties, which are read once, and then its own uniforms. */
export function readingOf({ name, length }: Uniform, readers: Readers, subject: Subject): Reading {
  const [reader, own, property] = [readers[name], subject.uniforms[name], propertyOf(subject, name)];
  if (reader) return shared(reader, reader as () => Value, length);
  if (property === undefined && own && !Object.isFrozen(own)) return shared(own, () => own.value, length);
  return constant(property ?? own?.value, length);
}

export function textureOf(name: string, readers: Readers, subject: Subject): () => Texture | undefined {
  const [own, property] = [subject.uniforms[name], propertyOf(subject, name)];
  return (readers[name] as () => Texture) ?? (() => property ?? own?.value);
}

function shared(key: object, read: () => Value, length: number): Reading {
  if (!readings.has(key)) readings.set(key, new Reading(read, length));
  return readings.get(key) as Reading;
}

/** Most of three's uniforms have the name of the material's property. */
function propertyOf({ mesh, material }: Subject, name: string): Value | undefined {
  const { color, emissive, emissiveIntensity } = material as MeshStandardMaterial;
  if (name === 'receiveShadow') return mesh.receiveShadow;
  if (name === 'diffuse') return color;
  if (name === 'emissive') return emissive.clone().multiplyScalar(emissiveIntensity);
  if (!name.endsWith('Transform')) return Reflect.get(material, name);
  const map: Texture = Reflect.get(material, name.replace('Transform', ''));
  map.updateMatrix();
  return map.matrix;
}
