import type { ModelMode } from '../../content/choices';
import type { ModelFacts } from '../../content/slots';
import type { Stage } from '../../content/stage';
import { isPartner } from '../../sim/seats';
import type { Setup } from '../../sim/setup';
import type { Game, Seat } from '../../sim/state';
import type { Catalogue } from './en';
import { t } from './translate';

export function stageName({ id, name }: Stage): string {
  return name ?? t(`place.${id as keyof Catalogue['place']}`);
}

/** A custom stage has no number. */
export function stageLabel({ stage, custom }: Setup): string {
  return custom ? t('construction.stage') : t('stage', { number: stage });
}

export function stageCaption({ setup, stage }: Pick<Game, 'setup' | 'stage'>): string {
  return `${stageLabel(setup)} · ${stageName(stage)}`;
}

/** Who has a seat, in the short form for the HUD or in full. */
export function seatName(setup: Setup, seat: Seat, form: 'hud.seat' | 'player' = 'hud.seat'): string {
  return isPartner(setup, seat) ? t('bot') : t(form, { number: seat + 1 });
}

/** The detailed set is called Tripo's only when every model of it is. */
export function modelModeName(mode: ModelMode, manifest: ModelFacts): string {
  const byTripo = Object.values(manifest).every(({ source }) => source.kind === 'tripo');
  return t(mode === 'detailed' && byTripo ? 'models.tripo' : `models.${mode}`);
}
