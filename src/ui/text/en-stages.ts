import type { ClassicStageId } from '../../content/stages';

export const stageNames: Record<ClassicStageId, string> = {
  'first-light': 'First Light',
};
