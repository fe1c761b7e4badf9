import { setTimeout } from 'node:timers/promises';
import { runCommand } from './import/command-line';
import { askAtTerminal } from './tripo/ask';
import { tripoCommand } from './tripo/command';

await runCommand('models:tripo', (args) =>
  tripoCommand(args, {
    env: process.env,
    print: console.log,
    ask: process.stdin.isTTY && process.stdout.isTTY ? askAtTerminal : undefined,
    wait: setTimeout,
  }),
);
