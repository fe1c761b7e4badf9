import * as v from 'valibot';
import { SLOTS, type SlotName } from '../../../src/content/slots';
import type { Account } from './account';
import { promptFor } from './prompts';
import { connectionFailure, Failure, mayPass, retrying, type Wait, wasTurnedAway } from './retry';

/** P2.0, with its price for a textured model and the tasks that an account may have running. */
export const P2 = { model: 'P2-20260801', credits: 110, atOnce: 5 } as const;

/** Milliseconds. */
const TIMES = { request: 60_000, poll: 2000, task: 30 * 60_000 };
const ENDINGS: readonly string[] = ['success', 'failed', 'cancelled', 'banned', 'expired'];

const TEXT = v.nullish(v.string());
const ANSWER = v.object({ code: v.number(), message: TEXT, suggestion: TEXT, data: v.optional(v.unknown()) });
const CREATED = v.object({ task_id: v.pipe(v.string(), v.nonEmpty()) });
const TASK = v.object({ status: v.string(), output: v.nullish(v.object({ model_url: TEXT })) });

export type Task = v.InferOutput<typeof TASK>;

/** Tripo understood the request, and said no. */
class Refusal extends Failure {}

/** Whether a create that failed so certainly made no task. */
export function costNothing(error: unknown): boolean {
  if (!(error instanceof Failure)) return false;
  const { status = 0 } = error;
  return wasTurnedAway(error) || (status >= 400 && status < 500) || (error instanceof Refusal && status === 200);
}

/** Spends credits, and gives the task's id. */
export async function createTask(account: Account, slot: SlotName, wait: Wait): Promise<string> {
  const order = {
    prompt: promptFor(slot),
    model: P2.model,
    face_limit: SLOTS[slot].triangles,
    texture: true,
    pbr: true,
  };
  const create = () => call(account, '/generation/text-to-model', CREATED, order);
  return (await retrying(create, wasTurnedAway, wait)).task_id;
}

export async function awaitTask(account: Account, id: string, wait: Wait): Promise<Task> {
  for (let waited = 0; waited < TIMES.task; waited += TIMES.poll) {
    const task = await retrying(() => call(account, `/tasks/${encodeURIComponent(id)}`, TASK), mayPass, wait);
    if (ENDINGS.includes(task.status)) return task;
    await wait(TIMES.poll);
  }
  throw new Error(`it is still running after ${TIMES.task / 60_000} minutes`);
}

async function call<Data>(
  { base, key }: Account,
  path: string,
  schema: v.GenericSchema<unknown, Data>,
  body?: object,
): Promise<Data> {
  const fail = (error: unknown): never => {
    throw connectionFailure(error);
  };
  const response = await fetch(base + path, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }) },
    body: body && JSON.stringify(body),
    // Following one would send the order a second time.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMES.request),
  }).catch(fail);
  const { status } = response;
  const retryAfter = response.headers.get('retry-after');
  const answer = v.safeParse(v.pipe(v.string(), v.parseJson(), ANSWER), await response.text().catch(fail));
  if (answer.success && answer.output.code !== 0) {
    const { code, message, suggestion } = answer.output;
    const words = [message, suggestion].filter(Boolean).join('. ');
    throw new Refusal(`Tripo answered HTTP ${status}, code ${code} (${words || 'no message'})`, status, retryAfter);
  }
  const data = v.safeParse(schema, answer.success ? answer.output.data : undefined);
  if (response.ok && data.success) return data.output;
  throw new Failure(`Tripo answered HTTP ${status}${response.ok ? ' in an unknown form' : ''}`, status, retryAfter);
}
