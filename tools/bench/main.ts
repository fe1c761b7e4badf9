import { cpus, totalmem } from 'node:os';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { heading, row } from '../balance/table';
import { launchOptions, rendererOf } from '../browser/chromium';
import { Driver } from '../browser/driver';
import { figure, type Lab } from './lab';
import { MEASURES } from './measures';

/** Prints the rows of the measures named on the command line, or of all. Exits with 1 if a target is missed. */
const all = Object.keys(MEASURES);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`bench: No measure "${unknown}". There are: ${all.join(', ')}`);
  process.exit(2);
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());

const lab: Lab = {
  async withPage(options, use) {
    const baseURL = server.resolvedUrls?.local[0];
    const page = await browser.newPage({ baseURL, locale: 'en-GB', serviceWorkers: 'block', ...options });
    page.setDefaultTimeout(180_000);
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(new Error(message.text())));
    const result = await use(new Driver(page)).finally(() => page.close());
    if (errors.length > 0) throw errors[0];
    return result;
  },
};

try {
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores, ${figure(totalmem() / 2 ** 30)} GiB. Node ${process.version}.`,
    `Chromium ${browser.version()}, drawing with ${await rendererOf(browser)}.\n`,
  );
  heading(['Measure', 'Target', 'Found', 'Holds']);
  for (const name of names) {
    for (const { measure, target, found, holds } of (await MEASURES[name]?.take(lab)) ?? []) {
      row([measure, target, found, holds ? 'yes' : 'NO']);
      if (!holds) process.exitCode = 1;
    }
  }
  console.log(names.map((name) => `\n${name}: ${MEASURES[name]?.method}`).join(''));
} finally {
  await browser.close();
  await server.close();
}
