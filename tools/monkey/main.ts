import { mkdir, writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import * as v from 'valibot';
import { preview } from 'vite';
import { oneOf, wholeNumber } from '../../src/storage/setup-schema';
import { launchOptions, THRIFT } from '../browser/chromium';
import { readFlags } from '../sim/flags';
import { DEVICE_NAMES, DEVICES, type DeviceName } from './devices';
import { Monkey } from './monkey';
import { outings } from './outings';

/** Actions after which a screen that hasn't been seen is a fault. */
const SEARCH = 3000;

/** The first Ctrl-C ends the run with its report. */
let interrupted = false;
process.once('SIGINT', () => {
  interrupted = true;
});

/** Without `actions`, it goes on until it has seen every screen. Prints what was covered, and returns any fault. */
async function run(seed: number, name: DeviceName, actions: number | undefined): Promise<string | null> {
  const device = DEVICES[name];
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const site = server.resolvedUrls?.local[0] as string;
  const browser = await chromium.launch({ ...launchOptions(THRIFT), handleSIGINT: false });
  try {
    const page = await browser.newPage({ baseURL: site, locale: 'en-GB', serviceWorkers: 'block', ...device.options });
    const monkey = await Monkey.setLoose({ page, site, seed: String(seed), device });
    const { chart, log } = monkey;
    const done = (): boolean =>
      interrupted || log.length >= (actions ?? SEARCH) || (!actions && chart.missed.length === 0);
    const file = `test-results/monkey-${name}-${seed}`;
    const fault = await monkey.roam(await outings(), done).then(
      () => (!actions && !interrupted && chart.missed.length > 0 ? `Never seen: ${chart.missed.join(', ')}` : null),
      async ({ message }: Error) => {
        const path = `${file}.png`;
        const shot = await page.screenshot({ path, style: 'body { opacity: 1 !important }' }).catch(() => null);
        return shot ? `${message}\n\nThe screen is in ${path}` : message;
      },
    );
    await mkdir('test-results', { recursive: true });
    await writeFile(`${file}.log`, `${log.join('\n')}\n`);
    console.log(`${chart.report()}\n${log.length} actions on the ${name}, listed in ${file}.log\n`);
    return fault;
  } finally {
    await browser.close();
    await server.close();
  }
}

try {
  const { seed, actions, device } = readFlags(process.argv.slice(2), {
    seed: v.optional(wholeNumber(0, 1e9), '1'),
    actions: v.optional(wholeNumber(1, 1e6)),
    device: v.optional(oneOf(DEVICE_NAMES)),
  });
  for (const name of device ? [device] : DEVICE_NAMES) {
    if (interrupted) break;
    const fault = await run(seed, name, actions);
    if (!fault) continue;
    const flags = `--seed ${seed} --device ${name}${actions ? ` --actions ${actions}` : ''}`;
    console.error(`${fault}\n\nTo repeat it: npm run monkey -- ${flags}`);
    process.exitCode = 1;
  }
} catch (error) {
  console.error(`monkey: ${(error as Error).message}`);
  process.exitCode = 2;
}
