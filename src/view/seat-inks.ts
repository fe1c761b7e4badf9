import { Color } from 'three';
import { SEAT_COLOURS } from '../content/colours';

export const SEAT_INKS = SEAT_COLOURS.map((colour) => new Color(colour));
