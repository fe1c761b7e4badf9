import { runCommand } from '../models/import/command-line';
import { buildCommand } from './store/command';

await runCommand('weapons:build', async (args) => console.log(await buildCommand(args)));
