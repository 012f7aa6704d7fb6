import { BLANK_PAGE, makeJson, makePage } from '@critical-mass/level';
import type { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { baseOption } from '../base.ts';
import { encodingOption, type InputOptions } from '../encoding.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { printText } from '../output.ts';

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
      if (!options.html) printText(host.stdout, makeJson(content));
      // `makePage` has made all the user's text plain ASCII, and the player's script must not be altered.
      else
        host.stdout.write(
          makePage(await readFile(join(host.webRoot, BLANK_PAGE), 'utf8'), content, options.base),
        );
    });
}
