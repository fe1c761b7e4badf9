import type { Warning } from '../../../sim/construction/warnings';
import { language } from '../../text/translate';
import { word } from './word';

/** One sentence for each kind of warning, naming all the places that have it. */
export function warningLines(warnings: readonly Warning[]): string[] {
  const list = new Intl.ListFormat(language.value);
  return [...new Set(warnings.map(({ kind }) => kind))].map((kind) => {
    const places = warnings
      .filter((warning) => warning.kind === kind)
      .map((place) => word(`warning.${place.of}`, place));
    return word(`warning.${kind}`, { places: list.format(places) });
  });
}
