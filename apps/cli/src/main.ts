import { fileURLToPath } from 'node:url';
import { EXIT, reasonOf } from './failure.ts';
import { runProgram } from './program.ts';
import { startThreads } from './solve/threads.ts';

const { stdin, stdout, stderr, env } = process;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has seen enough, as `head` does.
  if (error.code === 'EPIPE') process.exit();
  stderr.write(`error: standard output: ${reasonOf(error)}\n`);
  process.exit(EXIT.badInput);
});
// There is nowhere left to report this, and the output may still be wanted.
stderr.on('error', () => undefined);

const webRoot = fileURLToPath(new URL('web', import.meta.url));
const startSolver = () => startThreads(new URL('solver-worker.js', import.meta.url));
const host = { stdin, stdout, stderr, env, webRoot, uptime: () => process.uptime(), startSolver };
process.exitCode = await runProgram(process.argv.slice(2), host);
