import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './chromium';

/** Without a font that has Hangul, the test of overflowing text would measure empty boxes. */
const FROM_DEBIAN = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-wqy-microhei';
const FROM_PLAYWRIGHT = 'npx playwright install --no-shell chromium';

if (!findBrowser()) {
  // Ubuntu has debian_version too, but its chromium package is only a pointer to a snap.
  const rootOnDebian =
    process.getuid?.() === 0 && existsSync('/etc/dpkg/origins/debian') && !existsSync('/etc/dpkg/origins/ubuntu');
  console.log('No Chromium or Chrome found: installing one.');
  execSync(rootOnDebian ? FROM_DEBIAN : FROM_PLAYWRIGHT, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
