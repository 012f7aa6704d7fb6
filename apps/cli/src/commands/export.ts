import { BLANK_PAGE, makeJson, makePage, parOf, type Content } from '@critical-mass/level';
import type { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { baseOption } from '../base.ts';
import { encodingOption, type InputOptions } from '../encoding.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { print, printText } from '../output.ts';

interface Options extends InputOptions {
  readonly html?: boolean;
  readonly base: string;
}

export function addExport(program: Command, host: Host): void {
  program
    .command('export')
    .description('print a level or pack as JSON, with defaults left out')
    .argument('<input>', INPUT_HELP)
    .option('--html', 'print one web page that holds the player too, and needs nothing else')
    .addOption(baseOption("with --html: the address of your app, to which players' results lead"))
    .addOption(encodingOption())
    .action(async (input: string, options: Options) => {
      const content = await readContent(input, options, host);
      if (options.html) await printPage(content, options.base, host);
      else printText(host.stdout, makeJson(content));
    });
}

async function printPage(content: Content, base: string, host: Host): Promise<void> {
  const blank = await readFile(join(host.webRoot, BLANK_PAGE), 'utf8');
  // `makePage` has made all the user's text plain ASCII, and the player's script must not be altered.
  host.stdout.write(makePage(blank, content, base));
  const withoutPar = content.levels.filter((level) => parOf(level) === null).length;
  if (withoutPar > 0) {
    const rooms = `Rooms with no solution that escapes: ${withoutPar} of ${content.levels.length}.`;
    print(host.stderr, [`warning: ${rooms} They have no par, so an escape earns one star.`]);
  }
}
