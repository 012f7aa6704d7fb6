import { makeJson } from '@critical-mass/level';
import type { Command } from 'commander';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { printText } from '../output.ts';

export function addExport(program: Command, host: Host): void {
  program
    .command('export')
    .description('print a level or pack as JSON, with defaults left out')
    .argument('<input>', INPUT_HELP)
    .action(async (input: string) => printText(host.stdout, makeJson(await readContent(input, host))));
}
