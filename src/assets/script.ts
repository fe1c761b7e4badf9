import { DOWNLOAD_DEFAULTS, type DownloadOptions } from './options';

const failures = new Map<string, number>();
const imports = new Map<string, Promise<unknown>>();

/**
 * Imports a module with a download's timeout and attempts. Callers share one import, and a call after it has failed
 * begins anew. A browser never asks again for a script that failed, so each retry has a query of its own.
 */
export function importScript<Module>(url: string, options: Partial<DownloadOptions> = {}): Promise<Module> {
  if (!imports.has(url)) imports.set(url, persist(url, { ...DOWNLOAD_DEFAULTS, ...options }));
  return imports.get(url) as Promise<Module>;
}

async function persist(url: string, { attempts, timeout, pause }: DownloadOptions): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    const failed = failures.get(url) ?? 0;
    const address = failed > 0 ? `${url}?retry=${failed}` : url;
    try {
      return await within(timeout, import(/* @vite-ignore */ address));
    } catch (cause) {
      failures.set(url, failed + 1);
      if (attempt >= attempts) {
        imports.delete(url);
        throw new Error(`Could not load ${url}: ${(cause as Error).message}`, { cause });
      }
      await new Promise((resume) => setTimeout(resume, pause * 2 ** (attempt - 1)));
    }
  }
}

function within<Result>(timeout: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`the answer timed out after ${timeout} ms`)), timeout);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
