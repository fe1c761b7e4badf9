import './guide.css';
import './shop.css';
import './stages.css';
import './tiers.css';
import { Armoury } from '../armoury/armoury';
import { Guide } from './guide';
import { Shop } from './shop';
import { Stages } from './stages';

/** The sheets on which gold is spent, and the guide. No run needs them, so this file is fetched after Siege's kit. */
export const SHEETS = { stages: Stages, shop: Shop, armoury: Armoury, guide: Guide };
