import { expect, test } from 'vitest';
import { warningLines } from '../../../src/ui/construction/text/warning-lines';

test('warnings of one kind share a sentence, which names every place', () => {
  const warnings = [
    { kind: 'sealed', of: 'gate', number: 1 },
    { kind: 'buried', of: 'gate', number: 2 },
    { kind: 'sealed', of: 'start', number: 2 },
    { kind: 'sealed', of: 'beacon', number: 1 },
  ];
  expect(warningLines(warnings)).toEqual([
    'Steel or water cuts off gate 1, start 2, and the beacon. Open a way as wide as a tank.',
    'Something solid lies under gate 2. Erase it.',
  ]);
  expect(warningLines([])).toEqual([]);
});
