import { chapters } from '@critical-mass/campaign/chapters';
import {
  commandsIn,
  ideaOf,
  makeEvent,
  skippedBy,
  solutionOf,
  toLevelFile,
  type EventPattern,
  type Level,
} from '@critical-mass/level';
import { findCells, start } from '@critical-mass/core';
import { Random } from '@critical-mass/random';
import { playOut } from '@critical-mass/solver';
import { checkNeeds, localOracle, suggestHarder } from '@critical-mass/solver/analysis';
import { storyOf } from '@critical-mass/solver/story';
import { spawnSync } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import stagedFile from '../../packages/solver/cases/staged.json';
import withoutFile from '../../packages/solver/cases/without.json';
import { COMMAND } from './app.ts';
import { secondsText, tally, type Figure } from './figures.ts';
import { casesOf } from './solver-cases.ts';

const SEED = 1;

interface Printed {
  readonly verdict: string;
  readonly moves?: string;
  readonly idea: readonly { readonly needed: boolean | null; readonly moves?: string }[];
}

/** The whole command in a process of its own, with the level's solution withheld. */
function runCommand(name: string, level: Level, idea: readonly EventPattern[], seconds: number): Printed {
  const input = JSON.stringify(toLevelFile({ ...level, solution: '', idea: idea.map(makeEvent) }));
  const args = [COMMAND, name, '-', '--json', '--seconds', String(seconds)];
  return JSON.parse(spawnSync(process.execPath, args, { input, encoding: 'utf8' }).stdout) as Printed;
}

function isWayRound(level: Level, event: EventPattern, moves = ''): boolean {
  return playOut(start(level).game, commandsIn(moves), [event])?.game.status === 'escaped';
}

/** Each question rules out one event, which becomes the room's idea. */
export function ideaQuestions(): Figure[] {
  const results = casesOf(withoutFile).flatMap(({ name, level, without = [], known }) => {
    const [event] = without;
    if (!event) return [];
    const [answer] = runCommand('analyse', level, [event], 1).idea;
    const isRight = known < Infinity ? isWayRound(level, event, answer?.moves) : answer?.needed === true;
    if (!isRight) console.log(`  ${name}, ${makeEvent(event)}: ${String(answer?.needed)}`);
    return isRight;
  });
  return [tally('questions settled rightly by analyse in 1 s', results)];
}

/** Each event is one that the known solution never shows. If it can, it is one that the solver's own escape does show. */
export function skippable(): Figure[] {
  const results = casesOf(stagedFile).map(({ name, level }, index) => {
    const own = commandsIn(runCommand('solve', level, [], 3).moves ?? '');
    const told = storyOf(level, own).flatMap(({ events, anyOfKind }) => [...events, anyOfKind]);
    const neverShown = (idea: readonly string[]) =>
      skippedBy(level, solutionOf(level), ideaOf({ ...level, idea }));
    const tempting = neverShown(told);
    const pieces = findCells(level.rows, (glyph) => /[$MJSB]/.test(glyph));
    const untouched = () =>
      neverShown(
        pieces.flatMap((cell) => [
          makeEvent({ verb: 'pushed', cell }),
          makeEvent({ verb: 'destroyed', cell }),
        ]),
      );
    const isTempting = tempting.length > 0;
    const event = new Random(SEED, index).pick(isTempting ? tempting : untouched());
    const isFound = isWayRound(level, event, runCommand('analyse', level, [event], 5).idea[0]?.moves);
    console.log(
      `  ${name}, ${makeEvent(event)}${isTempting ? '' : ' (not in its own escape)'}: ${isFound ? 'skipped' : 'NOT FOUND'}`,
    );
    return { isFound, isTempting };
  });
  const nineInTen = (name: string, some: typeof results) =>
    tally(
      name,
      some.map(({ isFound }) => isFound),
      Math.ceil(some.length * 0.9),
    );
  return [
    nineInTen('events found skippable by analyse in 5 s', results),
    nineInTen(
      "of those, the ones that the solver's own escape shows",
      results.filter(({ isTempting }) => isTempting),
    ),
  ];
}

class Found extends Error {}

/** On one thread, as the editor runs them. */
export async function campaignRooms(): Promise<Figure[]> {
  const oracle = localOracle(setImmediate);
  const timed = async (work: () => Promise<boolean>) => {
    const began = oracle.now();
    return (await work()) ? oracle.now() - began : Infinity;
  };
  const [checks, suggestions]: [number[], number[]] = [[], []];
  for (const { level } of chapters()
    .slice(0, -1)
    .flatMap(({ rooms }) => rooms)) {
    const idea = ideaOf(level);
    const check = await timed(async () => {
      const needs = await checkNeeds(oracle, { setup: level, events: idea, seconds: 60 });
      return Object.values(needs).every(({ needed }) => needed);
    });
    const question = { setup: level, idea, wanted: idea, intended: solutionOf(level), seconds: 20 };
    const suggestion = await timed(() =>
      suggestHarder(oracle, question, () => {
        throw new Found();
      }).then(
        () => false,
        (error: unknown) => error instanceof Found,
      ),
    );
    console.log(
      `  ${level.title}: idea proved in ${secondsText(check)}, first suggestion in ${secondsText(suggestion)}`,
    );
    checks.push(check);
    suggestions.push(suggestion);
  }
  const slowest = (name: string, times: readonly number[], target: number): Figure => ({
    name: `${name}, of ${times.length} rooms`,
    measured: `${times.filter((time) => time <= target).length} in time, the slowest ${secondsText(Math.max(...times))}`,
    target: `within ${target} s`,
    isMet: Math.max(...times) <= target,
  });
  return [slowest('Idea proved', checks, 2), slowest('First suggestion', suggestions, 5)];
}
