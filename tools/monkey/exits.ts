import type { Language } from '../../src/content/choices';
import { CONSTRUCTION_CATALOGUES } from '../../src/ui/construction/text/catalogues';
import { SIEGE_CATALOGUES } from '../../src/ui/siege/text/catalogues';
import { CATALOGUES } from '../../src/ui/text/catalogues';

/** The labels that a player who wants the title would look for, the most direct first. */
export function exitsIn(language: Language): string[] {
  const { action } = CATALOGUES[language];
  return [
    action.quit,
    CONSTRUCTION_CATALOGUES[language].answer.cancel,
    SIEGE_CATALOGUES[language].hud.menu,
    action.close,
    action.pause,
    CONSTRUCTION_CATALOGUES[language].edit,
    action.dismiss,
  ];
}
