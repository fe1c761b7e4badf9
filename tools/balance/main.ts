import * as v from 'valibot';
import { wholeNumber } from '../../src/storage/setup-schema';
import { readFlags } from '../sim/flags';
import { balancePartner } from './partner';
import { balanceTowers } from './towers';
import { balanceWeapons } from './weapons';

const TABLES = { towers: balanceTowers, weapons: balanceWeapons, partner: balancePartner };
const NAMES = Object.keys(TABLES) as (keyof typeof TABLES)[];

try {
  const { seeds, skip, table } = readFlags(process.argv.slice(2), {
    seeds: v.optional(wholeNumber(1, 1000), '10'),
    skip: v.optional(wholeNumber(0, 1_000_000), '0'),
    table: v.optional(v.picklist(NAMES)),
  });
  for (const name of table ? [table] : NAMES) {
    const targets = TABLES[name](Array.from({ length: seeds }, (_, index) => skip + index + 1));
    console.log(`\n${targets.map(([target, met]) => `${met ? 'met   ' : 'MISSED'} ${target}`).join('\n')}\n`);
    if (targets.some(([, met]) => !met)) process.exitCode = 1;
  }
} catch (error) {
  console.error(`balance: ${(error as Error).message}`);
  process.exitCode = 2;
}
