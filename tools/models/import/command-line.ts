import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { FRONTS, type Front } from './front';

/** A failure is one line on stderr, and exit status 2. */
export async function runCommand(name: string, command: (args: string[]) => Promise<void>): Promise<void> {
  try {
    await command(process.argv.slice(2));
  } catch (error) {
    console.error(`${name}: ${(error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
    process.exitCode = 2;
  }
}

/** `parseArgs` would take the value in `--front -x` for a flag. */
export function joinFront(args: readonly string[]): string[] {
  return args.flatMap((arg, i) => {
    if (args[i - 1] === '--front') return [];
    return arg === '--front' ? `--front=${args[i + 1] ?? ''}` : arg;
  });
}

export function frontNamed(text: string | undefined): Front | undefined {
  const front = FRONTS.find((name) => name === text?.toLowerCase());
  if (front || text === undefined) return front;
  throw new Error(`--front can't be ${JSON.stringify(text)} (allowed: ${FRONTS.join(', ')})`);
}

/** npm runs a script in the project's root, but a path means what it meant where it was typed. */
export function typedPath(path: string): string {
  if (!path) throw new Error("a path can't be empty");
  return resolve(process.env.INIT_CWD ?? '', path);
}

/** By whatever link or spelling each path reaches it. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return !!a && a.dev === b?.dev && a.ino === b.ino;
}

export function asksForHelp(args: readonly string[]): boolean {
  return args.includes('--help') || args.includes('-h');
}
