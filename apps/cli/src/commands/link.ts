import { makeLink } from '@critical-mass/level';
import { InvalidArgumentError, type Command } from 'commander';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { print } from '../output.ts';
import { addressOf, DEFAULT_PORT } from '../serve/listen.ts';

export function addLink(program: Command, host: Host): void {
  program
    .command('link')
    .description('print the share link of a level or pack')
    .argument('<input>', INPUT_HELP)
    .option('--base <url>', 'the address of the web app', parseBase, addressOf(DEFAULT_PORT))
    .action(async (input: string, { base }: { base: string }) => {
      print(host.stdout, [makeLink(await readContent(input, host), base)]);
    });
}

function parseBase(text: string): string {
  // Without the slashes, "localhost:1600" would pass as an address with the scheme "localhost".
  if (!text.includes('://') || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give a whole address, such as https://example.org/game/.');
  }
  return /^[!-~]+$/.test(text) ? text : new URL(text).href;
}
