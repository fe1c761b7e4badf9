export type Wait = (milliseconds: number) => Promise<unknown>;

const TRIES = 5;
/** Milliseconds. A pause doubles with each try, unless the server names one. */
const PAUSE = { first: 1000, longest: 300_000 };

/** Node's codes for a connection that never opened, on which nothing can have been sent. */
const UNOPENED: readonly unknown[] = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** A request that didn't give what it asked for. */
export class Failure extends Error {
  constructor(
    message: string,
    /** Absent where no whole answer came. */
    readonly status?: number,
    readonly retryAfter?: string | null,
    readonly unopened: boolean = false,
  ) {
    super(message);
  }
}

export function connectionFailure(error: unknown): Failure {
  const { message, code, syscall } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  const unopened = UNOPENED.includes(code) || syscall === 'connect';
  return new Failure(`the connection failed (${message || code})`, undefined, undefined, unopened);
}

/** After anything else, sending a paid request again may be billed twice. */
export const wasTurnedAway = ({ status, unopened }: Failure): boolean => unopened || status === 429 || status === 503;

export const mayPass = ({ status }: Failure): boolean => status === undefined || status === 429 || status >= 500;

export async function retrying<Result>(
  attempt: () => Promise<Result>,
  worthRetrying: (failure: Failure) => boolean,
  wait: Wait,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Failure) || !worthRetrying(error) || tries === TRIES) throw error;
      const pause = pauseAskedFor(error.retryAfter) ?? PAUSE.first * 2 ** (tries - 1);
      if (pause > PAUSE.longest) throw error;
      await wait(pause);
    }
  }
}

/** `Retry-After` is seconds or a date. */
function pauseAskedFor(header?: string | null): number | undefined {
  if (!header) return undefined;
  const pause = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(pause) ? undefined : Math.max(0, pause);
}
