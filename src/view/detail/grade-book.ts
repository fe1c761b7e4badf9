import type { BufferGeometry, Material } from 'three';
import type { Outfit } from '../batch';
import { addGrades, type Grade } from './grades';

const NONE: readonly Grade[] = [];

/** Each geometry's grades. They are worked out between frames, a model at a time, so that no stage waits for them. */
export class GradeBook {
  private readonly grades = new WeakMap<BufferGeometry, readonly Grade[]>();
  private readonly queue: Outfit[] = [];

  get isBusy(): boolean {
    return this.queue.length > 0;
  }

  /** An imported model of several materials stays whole. */
  ask({ geometry, material }: Outfit): void {
    if (this.grades.has(geometry) || geometry.groups.length > 1) return;
    this.grades.set(geometry, NONE);
    if (this.queue.push({ geometry, material }) === 1) setTimeout(this.work);
  }

  /** Grades all that is waiting, now. */
  finish(): void {
    while (this.queue.length > 0) this.gradeNext();
  }

  /** The simplest within `error` tiles of the model, if the model has been graded. */
  within(geometry: BufferGeometry, error: number): Grade | undefined {
    const grades = this.grades.get(geometry) ?? NONE;
    let at = grades.length - 1;
    while (at > 0 && (grades[at] as Grade).error > error) at--;
    return at < 0 ? undefined : grades[at];
  }

  private readonly work = (): void => {
    this.gradeNext();
    if (this.queue.length > 0) setTimeout(this.work);
  };

  private gradeNext(): void {
    const next = this.queue.shift();
    if (next) this.grades.set(next.geometry, addGrades(next.geometry, firstOf(next.material).userData.plant));
  }
}

export const firstOf = (material: Outfit['material']): Material =>
  Array.isArray(material) ? (material[0] as Material) : material;
