import type { ConstructionCatalogue } from './en';
import { word } from './word';

export interface Explained {
  fault: keyof ConstructionCatalogue['fault'];
  values: object;
  position?: { line: number; column: number };
}

/** Why a stage was refused, and where. */
export function explain({ fault, values, position }: Explained): string {
  const why = word(`fault.${fault}`, values);
  return position ? `${word('position', position)} ${why}` : why;
}
