import { SEAT_COLOURS } from '../../../content/colours';
import type { Seat } from '../../../sim/state';
import { t } from '../../text/translate';
import type { Item } from '../tower-actions';

/** The attributes of a button in a plot's menu, with the cursors of the `seats` that are on it. */
export function marksOf(item: Item, seats: Seat[], coop: boolean): object {
  const [first, last] = seats;
  if (first === undefined) return { 'data-item': item };
  return {
    'data-item': item,
    'data-cursor': coop ? seats.map((seat) => t('hud.seat', { number: seat + 1 })).join(' ') : '',
    style: { '--seat': SEAT_COLOURS[first], '--last-seat': SEAT_COLOURS[last ?? first] },
  };
}
