const BASE_URL = 'https://openapi.tripo3d.ai/v3';
const LOOPBACK: readonly string[] = ['127.0.0.1', '[::1]', 'localhost'];

export interface Account {
  key: string;
  /** Without a final slash. */
  base: string;
}

export function readAccount(env: NodeJS.ProcessEnv): Account {
  const key = env.TRIPO_API_KEY?.trim();
  if (!key) throw new Error('set TRIPO_API_KEY to your Tripo API key');
  if (!/^[!-~]+$/.test(key)) throw new Error("TRIPO_API_KEY has a space or a character that a key can't have");
  const base = (env.TRIPO_BASE_URL || BASE_URL).replace(/\/+$/, '');
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))) {
    throw new Error('TRIPO_BASE_URL must be an https URL, or an http one on this machine');
  }
  return { key, base };
}

/** A server's message may quote the key that it was sent. */
export const withoutKey = (text: string, { key }: Account): string => text.replaceAll(key, '[key]');
