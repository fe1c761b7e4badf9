import { runCommand } from '../models/import/command-line';
import { importCommand } from './import/command';

await runCommand('weapons:import', async (args) => console.log(await importCommand(args)));
