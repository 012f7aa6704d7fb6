import { makeJson } from '@critical-mass/level';
import type { Command } from 'commander';
import { encodingOption, type InputOptions } from '../encoding.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { printText } from '../output.ts';

export function addExport(program: Command, host: Host): void {
  program
    .command('export')
    .description('print a level or pack as JSON, with defaults left out')
    .argument('<input>', INPUT_HELP)
    .addOption(encodingOption())
    .action(async (input: string, options: InputOptions) =>
      printText(host.stdout, makeJson(await readContent(input, options, host))),
    );
}
