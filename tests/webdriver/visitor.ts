import { expect } from '@playwright/test';
import { By, until } from 'selenium-webdriver';
import { Driver, STOP_AT_ONCE } from '../../tools/browser/driver';

/**
 * Lists errors. Unless the address ends in `#live`, it also stops the loop and hides anisotropic filtering, which the
 * debug hook's `draw` would turn on.
 */
export const WATCH = `{
  window.faults = [];
  addEventListener('error', ({ message, target }) => {
    // Firefox fails a hint to preload the script that is running. An import that fails is told of anyway.
    if (target.rel !== 'modulepreload') faults.push(message ?? target.src ?? target.href);
  }, true);
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = (...parts) => faults.push(parts.join(' '));
  if (location.hash !== '#live') {
    ${STOP_AT_ONCE};
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name.includes('anisotropic') ? null : getExtension.call(this, name);
    };
  }
}`;

const PATIENCE = 60_000;

/** The result comes as text, because geckodriver changes the last digit of some numbers. */
async function evaluate(browser, script, value = null) {
  const asText = `return Promise.resolve((${script})(arguments[0])).then((result) => JSON.stringify(result ?? null))`;
  return JSON.parse(await browser.executeScript(asText, value));
}

/** The browser tests' driver, over WebDriver. All that its debug hook needs of a page is `evaluate`. */
export class Visitor extends Driver {
  constructor(browser, site) {
    super({ evaluate: (script, value) => evaluate(browser, script, value) });
    this.browser = browser;
    this.site = site;
  }

  async visit(query, file = '') {
    await this.expectNoFaults();
    await this.browser.get(`${this.site}${file}?debug&${query}`);
  }

  async loaded() {
    await this.find('.title, .hud, .siege-hud');
    await this.browser.wait(() => this.page.evaluate(() => !document.querySelector('progress')), PATIENCE);
  }

  async expectNoFaults() {
    expect(await this.page.evaluate(() => window.faults ?? [])).toEqual([]);
  }

  find(selector) {
    return this.browser.wait(until.elementLocated(By.css(selector)), PATIENCE);
  }

  /** Clicks the last button whose words or label start with these. */
  click(words) {
    const named = `starts-with(normalize-space(), "${words}") or starts-with(@aria-label, "${words}")`;
    return this.browser.wait(until.elementLocated(By.xpath(`(//button[${named}])[last()]`)), PATIENCE).click();
  }

  /** Holds a real key, named by its letter, for some ticks. */
  async hold(key, ticks) {
    await this.browser.actions().keyDown(key).perform();
    await this.step(ticks);
    await this.browser.actions().keyUp(key).perform();
  }

  /** Sizes the window so that the page has this much of it. */
  async resize(width, height) {
    const window = this.browser.manage().window();
    await expect(async () => {
      const [outer, inner] = [await window.getRect(), await this.page.evaluate(() => [innerWidth, innerHeight])];
      await window.setRect({ width: outer.width + width - inner[0], height: outer.height + height - inner[1] });
      expect(inner).toEqual([width, height]);
    }).toPass({ timeout: PATIENCE });
  }
}
