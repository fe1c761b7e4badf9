import { DEVICES } from '../../tools/monkey/devices';
import { Monkey } from '../../tools/monkey/monkey';
import { outings } from '../../tools/monkey/outings';
import { expect, test } from './fixtures';

const device = DEVICES.phone;
test.use(device.options);

test('a short seeded monkey with keys, a mocked gamepad and emulated touches meets no error or dead end', async ({
  page,
  site,
}) => {
  const monkey = await Monkey.setLoose({ page, site, seed: 'slice', device });
  const [title] = await outings();
  await monkey.roam([title], () => monkey.log.length >= 60);
  const log = monkey.log.join('\n');
  for (const deed of [/ hold /, / of pad /, / poke /, / press “/]) expect(log).toMatch(deed);
  expect(monkey.chart.seen.length).toBeGreaterThanOrEqual(6);
});
