import { ENEMY_KINDS, type EnemyKind } from '../../../content/enemies';
import type { RaiderKind } from '../../../content/siege/names';
import { t } from '../../text/translate';
import { say } from './say';

const isEnemy = (kind: RaiderKind): kind is EnemyKind => ENEMY_KINDS.some((enemy) => enemy === kind);

/** Those that the campaigns have too go by the same names. */
export function raiderName(kind: RaiderKind): string {
  return isEnemy(kind) ? t(`enemy.${kind}`) : say(`raider.${kind}.name`);
}
