/** Colours that mean the same on the field, on the radar and in the HUD. */
export const SEAT_COLOURS = ['#3fe0d0', '#8fa2ff'] as const;
export const DANGER_COLOUR = '#ff5340';
export const LAMP_COLOUR = '#ffd980';
