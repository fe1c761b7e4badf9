import type { ModelMode } from '../../content/choices';
import type { Manifest } from '../../content/slots';
import type { Stage } from '../../content/stage';
import type { Game } from '../../sim/state';
import type { Catalogue } from './en';
import { t } from './translate';

export function stageName({ id, name }: Stage): string {
  return name ?? t(`place.${id as keyof Catalogue['place']}`);
}

export function stageCaption({ setup, stage }: Game): string {
  return `${t('stage', { number: setup.stage })} · ${stageName(stage)}`;
}

/** The detailed set is called Tripo's only when every model of it is. */
export function modelModeName(mode: ModelMode, manifest: Manifest): string {
  const byTripo = Object.values(manifest).every(({ source }) => source.kind === 'tripo');
  return t(mode === 'detailed' && byTripo ? 'models.tripo' : `models.${mode}`);
}
