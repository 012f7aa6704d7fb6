import { escapesOf, ideaOf, makeMoves, type Level } from '@critical-mass/level';
import {
  analyse,
  findingsJson,
  type Analysed,
  type Need,
  type Piece,
  type Stage,
} from '@critical-mass/solver/analysis';
import { storyOf } from '@critical-mass/solver/story';
import type { Team } from '@critical-mass/solver/team';
import { english } from '@critical-mass/words/en';
import { story } from '@critical-mass/words/en/story';
import type { Command } from 'commander';
import { encodingOption, type InputOptions } from '../encoding.ts';
import { levelLabel } from '../findings.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { print, printJson } from '../output.ts';
import { latenessOf, secondsOption } from '../solve/seconds.ts';
import { teamOracle } from '../solve/team-oracle.ts';
import { verdictJson, verdictLine } from '../solve/verdict.ts';
import { showStatus } from '../status-line.ts';

interface Options extends InputOptions {
  readonly seconds: number;
  readonly json?: boolean;
}

const STAGES: Record<Stage, string> = {
  escape: 'looking for an escape',
  idea: 'checking the idea',
  best: 'looking for the best time',
  pieces: 'taking out each piece',
};

export function addAnalyse(program: Command, host: Host): void {
  program
    .command('analyse')
    .description('say whether the idea can be skipped, which pieces matter, and how hard the room is')
    .argument('<input>', INPUT_HELP)
    .addOption(secondsOption())
    .option('--json', 'print one line of JSON for each level')
    .addOption(encodingOption())
    .action((input: string, options: Options) => {
      const { team, stop } = host.startSolver();
      return analyseAll(input, options, team, host).finally(stop);
    });
}

async function analyseAll(input: string, options: Options, team: Team, host: Host): Promise<void> {
  const lateness = latenessOf(host);
  const { pack, levels } = await readContent(input, options, host);
  for (const [index, level] of levels.entries()) {
    const task = pack ? `Analysing level ${index + 1} of ${levels.length}` : 'Analysing';
    const seconds = options.seconds - (index === 0 ? lateness : 0);
    const question = { setup: level, idea: ideaOf(level), escapes: escapesOf(level), seconds };
    const result = await analyse(teamOracle(team), question, (stage) =>
      showStatus(host, `${task}: ${STAGES[stage]}`),
    ).finally(() => showStatus(host, ''));
    if (options.json)
      printJson(host.stdout, { ...verdictJson(result.verdict, level), ...findingsJson(result) });
    else if (pack)
      print(host.stdout, [`${levelLabel(index, level.title)}:`, ...linesOf(result, level).map(indented)]);
    else print(host.stdout, linesOf(result, level));
  }
}

const indented = (line: string) => `  ${line}`;
const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? [heading, ...lines.map(indented)] : [];

function linesOf({ verdict, idea, pieces, difficulty }: Analysed, level: Level): string[] {
  const [stored] = escapesOf(level);
  const told = stored ?? (verdict.verdict === 'solved' ? verdict : null);
  const steps = told ? storyOf(level, told.commands) : [];
  return [
    verdictLine(verdict, level),
    ...(difficulty === null ? [] : [`Difficulty: ${difficulty} of 10 (an estimate)`]),
    ...section(
      `The story of ${stored ? 'the stored solution' : 'that escape'}:`,
      steps.map((step) => `${story.step(step, level.kinds)} [${step.events.join(' ')}]`),
    ),
    ...section(
      'The idea:',
      verdict.verdict === 'unsolvable' ? [] : idea.map((need) => `${need.event}: ${needText(need)}`),
    ),
    ...section('Pieces:', pieceLines(pieces)),
  ];
}

function needText(need: Need): string {
  if (need.needed === false)
    return `can be skipped in ${english.seconds(need.escape.time)}: ${makeMoves(need.escape.commands)}`;
  return need.needed ? 'needed (proved)' : 'no way round found, and no proof';
}

function pieceLines(pieces: readonly Piece[]): string[] {
  const labels = [
    [true, 'Matter (proved)'],
    [false, 'Change nothing (proved)'],
    [null, 'Not settled in time'],
  ] as const;
  return labels.flatMap(([answer, label]) => {
    const names = pieces
      .filter(({ matters }) => matters === answer)
      .map(({ kind, cell }) => `${kind} (${cell.x},${cell.y})`);
    return names.length > 0 ? `${label}: ${names.join(', ')}` : [];
  });
}
