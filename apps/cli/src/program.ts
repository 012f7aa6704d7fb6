import { Command, CommanderError } from 'commander';
import { description, version } from '../../../package.json';
import { addAnalyse } from './commands/analyse.ts';
import { addCheck } from './commands/check.ts';
import { addExport } from './commands/export.ts';
import { addGenerate } from './commands/generate.ts';
import { addLink } from './commands/link.ts';
import { addPlay } from './commands/play.ts';
import { addRun } from './commands/run.ts';
import { addServe } from './commands/serve.ts';
import { addSolve } from './commands/solve.ts';
import { EXIT, Failure, reasonOf } from './failure.ts';
import type { Host } from './host.ts';
import { print, printText } from './output.ts';

const COMMANDS = [addServe, addPlay, addRun, addCheck, addSolve, addAnalyse, addGenerate, addLink, addExport];

const EXAMPLES = `
Examples:
  critical-mass                                serve the game and its editor
  critical-mass play                           play the standard room here
  critical-mass run room.json --moves 3lu      see where these moves lead
  critical-mass solve room.json                find a way out, or prove there is none
  critical-mass analyse room.json              see whether its idea can be skipped
  critical-mass generate --difficulty hard     print a new room
  critical-mass link room.txt                  make a link to a room drawn as text

Exit status: 0 for work done, 1 for invalid or unreadable input, 2 for wrong usage.`;

function makeProgram(host: Host): Command {
  const program = new Command('critical-mass')
    .description(description)
    .version(version, '-V, --version', 'print the version')
    .addHelpText('after', EXAMPLES)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({
      writeOut: (text) => printText(host.stdout, text),
      writeErr: (text) => printText(host.stderr, text),
    })
    .exitOverride();
  for (const add of COMMANDS) add(program, host);
  return program;
}

/** Runs a command line and gives its exit status. A server that it starts goes on afterwards. */
export async function runProgram(args: readonly string[], host: Host): Promise<number> {
  // Not commander's default command, which would take a mistyped name for an argument of `serve`.
  const meansServe = args[0]?.startsWith('--port') ?? true;
  try {
    await makeProgram(host).parseAsync(meansServe ? ['serve', ...args] : args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badUsage;
    print(host.stderr, error instanceof Failure ? error.lines : [`error: ${reasonOf(error)}`]);
    return EXIT.badInput;
  }
}
