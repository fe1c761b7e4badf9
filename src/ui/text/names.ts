import type { Stage } from '../../content/stage';
import type { Game } from '../../sim/state';
import type { Catalogue } from './en';
import { t } from './translate';

export function stageName({ id }: Stage): string {
  return t(`place.${id as keyof Catalogue['place']}`);
}

export function stageCaption({ setup, stage }: Game): string {
  return `${t('stage', { number: setup.stage })} · ${stageName(stage)}`;
}
