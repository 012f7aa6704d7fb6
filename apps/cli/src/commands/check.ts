import { lint, type Loaded } from '@critical-mass/level';
import { pluralFor } from '@critical-mass/words';
import type { Command } from 'commander';
import { encodingOption, type InputOptions } from '../encoding.ts';
import { Failure } from '../failure.ts';
import { findingLine, findingOf, levelLabel, type Finding } from '../findings.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, openInput } from '../input.ts';
import { print, printJson } from '../output.ts';

interface Options extends InputOptions {
  readonly json?: boolean;
}

interface Checked {
  /** Empty unless this is a level of a pack. */
  readonly label: string;
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
}

const plural = pluralFor('en');

export function addCheck(program: Command, host: Host): void {
  program
    .command('check')
    .description('validate and lint every level')
    .argument('<input>', INPUT_HELP)
    .option('--json', 'print one line of JSON for each level')
    .addOption(encodingOption())
    .action((input: string, options: Options) => check(input, options, host));
}

async function check(input: string, options: Options, host: Host): Promise<void> {
  const opened = await openInput(input, options, host);
  const { source } = opened;
  const results = opened.unreadable
    ? [{ label: '', errors: [opened.unreadable], warnings: [] }]
    : checkLevels(opened.loaded);

  for (const result of results) {
    const { errors, warnings } = result;
    if (options.json) printJson(host.stdout, { ok: errors.length === 0, errors, warnings });
    else {
      const details = warnings.map((warning) => `  ${findingLine('warning', '', warning)}`);
      print(host.stdout, [summary(source, result), ...details]);
    }
  }
  // An error of the whole pack is on every level's line, but is said only once.
  const distinct = new Set(results.flatMap((result) => result.errors));
  if (distinct.size > 0) throw new Failure([...distinct].map((error) => findingLine('error', source, error)));
}

function checkLevels({ pack, reports, ...whole }: Loaded): Checked[] {
  const sharedErrors = whole.errors.map(findingOf);
  const sharedWarnings = whole.warnings.map(findingOf);
  // What was salvaged from damaged input has not been checked, and may not be all of its levels.
  const wasRead = reports.some(({ level, errors }) => level !== null || errors.length > 0);
  if (!wasRead) return [{ label: '', errors: sharedErrors, warnings: sharedWarnings }];

  return reports.map(({ level, draft, errors, warnings }, index) => {
    const title = draft?.title ?? '';
    const inPack = pack ? { level: { number: index + 1, title } } : {};
    const lints = level ? lint(level).map((each) => ({ ...each, place: { ...each.place, ...inPack } })) : [];
    return {
      label: pack ? levelLabel(index, title) : '',
      errors: [...sharedErrors, ...errors.map(findingOf)],
      warnings: [...(index === 0 ? sharedWarnings : []), ...[...warnings, ...lints].map(findingOf)],
    };
  });
}

function summary(source: string, { label, errors, warnings }: Checked): string {
  const counts = [
    errors.length === 0 ? 'ok' : plural(errors.length, { one: 'error', other: 'errors' }),
    warnings.length > 0 && plural(warnings.length, { one: 'warning', other: 'warnings' }),
  ];
  return [source, label, counts.filter(Boolean).join(', ')].filter(Boolean).join(': ');
}
