import { CUSTOM_LIMITS, type CustomStage } from '../content/custom-stage';

/** The name, or the first of "name 2", "name 3"… that no stage has. It is cut short to make room for the number. */
export function freeName(wanted: string, stages: readonly CustomStage[]): string {
  const stem = [...wanted];
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    while (stem.join('').length + suffix.length > CUSTOM_LIMITS.name) stem.pop();
    const name = stem.join('').trimEnd() + suffix;
    if (!stages.some((stage) => stage.name === name)) return name;
  }
}
