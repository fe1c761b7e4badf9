import type { BufferGeometry, Material } from 'three';
import type { Batch, Outfit } from '../batch';
import { addGrades, type Grade } from './grades';

const NONE: readonly Grade[] = [];

/** Each geometry's grades. They are worked out between frames, a model at a time, so that no stage waits for them. */
export class GradeBook {
  /** Settles once all that was asked for is here. */
  done: Promise<void> = Promise.resolve();
  private readonly grades = new WeakMap<BufferGeometry, readonly Grade[]>();

  /** An imported model of several materials stays whole. */
  ask({ geometry, material }: Batch): void {
    if (this.grades.has(geometry) || geometry.groups.length > 1) return;
    this.grades.set(geometry, NONE);
    this.done = this.done.then(async () => {
      await new Promise((resume) => setTimeout(resume));
      this.grades.set(geometry, addGrades(geometry, firstOf(material).userData.plant));
    });
  }

  /** The simplest within `error` tiles of the model, if the model has been graded. */
  within(geometry: BufferGeometry, error: number): Grade | undefined {
    const grades = this.grades.get(geometry) ?? NONE;
    let at = grades.length - 1;
    while (at > 0 && (grades[at] as Grade).error > error) at--;
    return at < 0 ? undefined : grades[at];
  }
}

export const firstOf = (material: Outfit['material']): Material =>
  Array.isArray(material) ? (material[0] as Material) : material;
