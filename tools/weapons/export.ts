import { runCommand } from '../models/import/command-line';
import { exportCommand } from './pack/command';

// Exiting, rather than being killed, lets an export clear up after itself and finish a swap that it has begun.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

await runCommand('weapons:export', async (args) => console.log(await exportCommand(args)));
