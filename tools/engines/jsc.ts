import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const IN_MACOS = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc';
/** The package has had two names. */
const FROM_APT =
  'apt-get update -qq && apt-get install -y -qq --no-install-recommends "^libjavascriptcoregtk(-4[.]0)?-bin$"';

/** The shell of JavaScriptCore, which is Safari's engine. Where there is none and we may, it is installed. */
export function findJsc(): string {
  const found = which.sync('jsc', { nothrow: true }) ?? (existsSync(IN_MACOS) ? IN_MACOS : null);
  if (found) return found;
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true }))
    throw new Error(`No jsc is on the PATH. On Debian or Ubuntu, run as root: ${FROM_APT}`);
  execSync(FROM_APT, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  return which.sync('jsc');
}
