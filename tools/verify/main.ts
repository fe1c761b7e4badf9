import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { launchOptions, THRIFT } from '../browser/chromium';
import { asksForHelp, typedPath } from '../models/import/command-line';
import { CHECKS } from './checks';
import { Visit } from './visit';

const USAGE = 'use "npm run verify -- URL [--timeout SECONDS] [--screenshot FILE.png]"';

interface Options {
  url: string;
  /** Milliseconds. */
  patience: number;
  screenshot: string;
}

function readOptions(): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      timeout: { type: 'string', default: '60' },
      screenshot: { type: 'string' },
    },
  });
  const { timeout } = values;
  const screenshot = values.screenshot === undefined ? 'test-results/verify.png' : typedPath(values.screenshot);
  const [url] = positionals;
  if (!url || positionals.length > 1) throw new Error(`give one address: ${USAGE}`);
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new Error(`${JSON.stringify(url)} is not an http or https address`);
  if (!/^[1-9]\d{0,3}$/.test(timeout))
    throw new Error(`--timeout can't be ${JSON.stringify(timeout)} (allowed: 1 to 9999)`);
  if (!screenshot.endsWith('.png')) throw new Error('--screenshot must name a .png file');
  return { url, patience: Number(timeout) * 1000, screenshot };
}

async function inspect(page: Page, { url, patience, screenshot }: Options): Promise<void> {
  try {
    const visit = new Visit(page, patience);
    const game = await visit.open(url);
    for (const check of CHECKS) console.log(`ok  ${await check(game, visit)}`);
  } finally {
    await page.screenshot({ path: screenshot, timeout: 60_000 }).then(
      () => console.log(`Screenshot: ${screenshot}`),
      () => console.log('No screenshot could be saved.'),
    );
  }
}

async function verify(options: Options): Promise<void> {
  // An earlier run's picture must not pass for this one's.
  await rm(options.screenshot, { force: true });
  const browser = await chromium.launch(launchOptions(THRIFT));
  try {
    await inspect(await browser.newPage({ viewport: { width: 960, height: 540 } }), options);
  } finally {
    await browser.close();
  }
}

/** Playwright's messages go on with a log, which the first line doesn't need. */
function fail(error: Error, status: number): void {
  console.error(`verify: ${error.message.split('\n')[0]}`);
  process.exitCode = status;
}

try {
  if (asksForHelp(process.argv)) console.log(USAGE);
  else await verify(readOptions()).catch((error: Error) => fail(error, 1));
} catch (error) {
  fail(error as Error, 2);
}
