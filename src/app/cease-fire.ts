/**
 * Milliseconds in which what drove the tank can't work the buttons that have just appeared: on a result, on a card
 * offer, and in co-op on a pause, which the partner didn't see coming.
 */
export const CEASE_FIRE = { result: 1500, interruption: 600 };
