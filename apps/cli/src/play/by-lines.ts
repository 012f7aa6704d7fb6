import { english } from '@critical-mass/words/en';
import { once } from 'node:events';
import { findingLine } from '../findings.ts';
import type { Host } from '../host.ts';
import { print } from '../output.ts';
import * as describe from './describe.ts';
import type { Playthrough } from './playthrough.ts';
import { readLines } from './read-lines.ts';
import { parseLine, TYPED_HELP, type Typed } from './typed.ts';

/** The game for pipes and plain terminals: a line of commands in, the room out. */
export async function playByLines(playthrough: Playthrough, { stdin, stdout, stderr }: Host): Promise<void> {
  let lastSaid: string | undefined;
  const say = (lines: readonly string[]) => {
    print(stdout, lines);
    lastSaid = lines.at(-1) ?? lastSaid;
  };

  say(opening(playthrough));
  let number = 0;
  for await (const line of readLines(stdin)) {
    number++;
    const parsed = parseLine(line);
    if (!parsed.ok) {
      const place = `line ${number}, ${english.place(parsed.problem.place)}`;
      print(stderr, [findingLine('error', '', { place, message: english.problem(parsed.problem) })]);
      continue;
    }
    say(playLine(playthrough, parsed.typed));
    if (parsed.typed.includes('quit')) break;
    if (playthrough.hasEscaped) {
      if (playthrough.isLastLevel) break;
      playthrough.nextLevel();
      say(['', ...opening(playthrough)]);
    }
    if (stdout.writableNeedDrain) await once(stdout, 'drain');
  }
  const verdict = describe.verdict(playthrough.now);
  if (lastSaid !== verdict) say([verdict]);
}

function opening(playthrough: Playthrough): string[] {
  const { level, heading } = playthrough;
  return [
    heading,
    ...describe.descriptionLines(level),
    ...describe.differenceLines(level),
    describe.legendLine(level),
    'Type moves (u, d, l, r, and x to drop a donut), or "help".',
    '',
    ...room(playthrough, []),
  ];
}

/** Plays up to an escape: moves that are left over were not meant for the next room. */
function playLine(playthrough: Playthrough, line: readonly Typed[]): string[] {
  const refusals = new Set<string>();
  let wantsHelp = false;
  let hasActed = false;
  for (const typed of line) {
    if (typed === 'quit' || playthrough.hasEscaped) break;
    if (typed === 'help') wantsHelp = true;
    else {
      const refusal = playthrough.act(typed);
      if (refusal) refusals.add(refusal);
      hasActed = true;
    }
  }
  return [
    ...(wantsHelp ? ['', ...TYPED_HELP, ...describe.rulesLines(playthrough.level)] : []),
    ...(hasActed ? ['', ...room(playthrough, [...refusals])] : []),
  ];
}

function room({ now }: Playthrough, refusals: readonly string[]): string[] {
  const ending = now.game.status === 'playing' ? [] : [describe.verdict(now)];
  return [...describe.positionLines(now.game), ...refusals, ...ending];
}
