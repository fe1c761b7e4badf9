import { importCommand } from './import/command';
import { runCommand } from './import/command-line';

await runCommand('models:import', async (args) => console.log(await importCommand(args)));
