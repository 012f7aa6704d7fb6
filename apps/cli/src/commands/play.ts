import { standardRoom } from '@critical-mass/campaign';
import { InvalidArgumentError, type Command } from 'commander';
import { encodingOption, type InputOptions } from '../encoding.ts';
import type { Host } from '../host.ts';
import { readContent, STANDARD_INPUT } from '../input.ts';
import { playByKeys } from '../play/by-keys.ts';
import { playByLines } from '../play/by-lines.ts';
import { KEY_HELP } from '../play/keys.ts';
import { Playthrough } from '../play/playthrough.ts';
import { TYPED_HELP } from '../play/typed.ts';

const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);
const HELP = ['', 'At a terminal:', ...indented(KEY_HELP), '', 'Piped:', ...indented(TYPED_HELP)];

export function addPlay(program: Command, host: Host): void {
  program
    .command('play')
    .description('play in the terminal, or from piped commands')
    .argument(
      '[input]',
      'a level or pack file, a text room or a share link; or else the standard room',
      notPiped,
    )
    .addOption(encodingOption())
    .addHelpText('after', HELP.join('\n'))
    .action((input: string | undefined, options: InputOptions) => play(input, options, host));
}

function notPiped(input: string): string {
  if (input !== STANDARD_INPUT) return input;
  throw new InvalidArgumentError('Standard input carries the moves, so the level must be a file or a link.');
}

async function play(input: string | undefined, options: InputOptions, host: Host): Promise<void> {
  const content =
    input === undefined ? { pack: null, levels: [standardRoom()] } : await readContent(input, options, host);
  const playthrough = new Playthrough(content);
  const atTerminal = host.stdin.isTTY && host.stdout.isTTY && host.env.TERM !== 'dumb';
  await (atTerminal ? playByKeys(playthrough, host) : playByLines(playthrough, host));
}
