import { describe, expect, test } from 'vitest';
import { createBuilder } from '../../../src/bots/siege/builder';
import { fittingOf } from '../../../src/sim/siege/fittings';
import { giveOrder } from '../../../src/sim/siege/orders';
import { plot, tower, yard } from './yard';

const orderOf = (siege, kind) => createBuilder({ towers: [kind], cunning: false })(siege);
const lit = (siege, standing) => fittingOf(siege, standing).damageFactor > 1;

describe('a bot’s builder', () => {
  test('stands a mast by its dearest tower, and the next by the one that is still without', () => {
    const siege = Object.assign(yard(), { wave: 1 });
    const [cheap, dear] = [tower(siege, 'sniper', 1, 5, 10), tower(siege, 'sniper', 8, 5, 30)];
    giveOrder(siege, orderOf(siege, 'beacon'));
    expect([lit(siege, cheap), lit(siege, dear)]).toEqual([false, true]);
    giveOrder(siege, orderOf(siege, 'beacon'));
    expect(lit(siege, cheap)).toBe(true);
  });

  test.each([4, 8])('levels the one of two like towers that is under an aura, in column %i', (column) => {
    const siege = yard();
    tower(siege, 'cannon', 4, 2);
    tower(siege, 'cannon', 8, 2);
    tower(siege, 'beacon', column, 3);
    expect(orderOf(siege, 'cannon')).toMatchObject({ type: 'level', plot: plot(column, 2) });
  });

  test('levels a cannon before the darts that weaken raiders for it', () => {
    const siege = yard();
    tower(siege, 'dart', 4, 2);
    tower(siege, 'cannon', 6, 2, 5);
    tower(siege, 'dart', 8, 2);
    expect(orderOf(siege, 'cannon')).toMatchObject({ type: 'level', plot: plot(6, 2) });
  });
});
