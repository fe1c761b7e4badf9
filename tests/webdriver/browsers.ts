import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import which from 'which';

/** By project: the program that drives the browser, where to get it, and what to ask of it. */
const BROWSERS = {
  firefox: {
    program: 'geckodriver',
    source: 'Mozilla’s releases or conda-forge, beside a Firefox',
    // Firefox turns WebGL off for a software renderer.
    capabilities: { 'moz:firefoxOptions': { prefs: { 'webgl.force-enabled': true } } },
  },
  webkit: { program: 'WebKitWebDriver', source: 'Debian’s webkit2gtk-driver', capabilities: {} },
};

/** Starts a browser with an empty profile, for as long as `use` takes. */
export async function withBrowser(name, use) {
  const { program, source, capabilities } = BROWSERS[name];
  const path = which.sync(program, { nothrow: true });
  if (!path) throw new Error(`No ${program} is on the PATH. Get it from ${source}.`);
  const port = await findFreePort();
  const service = new DriverService(path, { loopback: true, port, args: [`--port=${port}`] });
  try {
    const executor = new Executor(new HttpClient(await service.start()));
    const browser = await WebDriver.createSession(executor, { ...capabilities, timeouts: { script: 120_000 } });
    await use(browser).finally(() => browser.quit());
  } finally {
    await service.kill();
  }
}
