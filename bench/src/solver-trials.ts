import { replay, start } from '@critical-mass/core';
import { guideOf, playOut, type Verdict } from '@critical-mass/solver';
import { startThreads } from '../../apps/cli/src/solve/threads.ts';
import { secondsText, type Figure } from './figures.ts';
import type { Released } from './released.ts';
import type { Case } from './solver-cases.ts';

const WORKER = new URL('../../dist/solver-worker.js', import.meta.url);

export interface Terms {
  readonly seconds: number;
  /** The search ends at its first escape. */
  readonly wantsAny?: boolean;
}

export interface Trial {
  readonly room: Case;
  readonly verdict: Verdict;
  readonly isWrong: boolean;
  readonly seconds: number;
  readonly secondsToFirst: number;
}

/** The same rooms, tried by the solver and by the released one, if that is there. */
export interface Contest {
  readonly solver: readonly Trial[];
  readonly baseline: readonly Trial[] | undefined;
}

type Contender = (room: Case, terms: Terms, onEscape: () => void) => Verdict | Promise<Verdict>;

/** As the command runs it. Each room gets new threads, and pays for their start. */
const team: Contender = async ({ level, played = [], without, earlier }, { seconds, wantsAny }, onEscape) => {
  const { team, stop } = startThreads(WORKER);
  const guide = earlier && guideOf(start(earlier.level).game, earlier.solution);
  const question = { setup: level, played, budget: { seconds, without, guide }, wantsAny };
  const verdict = await team.search(question, ({ best }) => best && onEscape()).finally(stop);
  return verdict ?? { verdict: 'unknown' };
};

/** On one thread, and with the help that its editor and its hints gave it from an earlier solution. */
const alone =
  ({ start, replay, rejoin, search }: Released): Contender =>
  ({ level, played, earlier }, { seconds, wantsAny }, onEscape) => {
    const first = start(level).game;
    const game = replay(first, played ?? []);
    const known = earlier && (played ? rejoin(game, first, earlier.solution) : earlier.solution);
    const turns = search(game, { seconds, known });
    for (;;) {
      const { done, value } = turns.next();
      if (done) return value;
      if (value.best) onEscape();
      if (value.best && wantsAny) return value.best;
    }
  };

export async function contest(
  rooms: readonly Case[],
  terms: Terms,
  released: Released | null,
): Promise<Contest> {
  const runAll = async (label: string, contender: Contender) => {
    const trials: Trial[] = [];
    for (const room of rooms) {
      const trial = await runTrial(contender, room, terms);
      console.log(`  ${label}, ${room.name}: ${describe(trial)}`);
      trials.push(trial);
    }
    return trials;
  };
  // The solver goes first, so that it does not share the cores with collecting the baseline's garbage.
  const solver = await runAll('solver', team);
  return { solver, baseline: released ? await runAll('baseline', alone(released)) : undefined };
}

async function runTrial(contender: Contender, room: Case, terms: Terms): Promise<Trial> {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  let first: number | undefined;
  const verdict = await contender(room, terms, () => (first ??= elapsed()));
  const seconds = elapsed();
  const secondsToFirst = first ?? (verdict.verdict === 'solved' ? seconds : Infinity);
  return { room, verdict, isWrong: isWrong(room, verdict), seconds, secondsToFirst };
}

function isWrong({ level, played = [], without, known, isExact }: Case, verdict: Verdict): boolean {
  if (verdict.verdict !== 'solved') return verdict.verdict === 'unsolvable' && known < Infinity;
  const end = playOut(replay(start(level).game, played), verdict.commands, without)?.game;
  return (
    end?.status !== 'escaped' ||
    end.time !== verdict.time ||
    known === Infinity ||
    (verdict.optimal && end.time > known) ||
    (isExact === true && end.time < known)
  );
}

function describe({ room, verdict, isWrong, seconds, secondsToFirst }: Trial): string {
  const answer =
    verdict.verdict === 'solved'
      ? `${verdict.time}${verdict.optimal ? ', optimal' : ''}, first after ${secondsText(secondsToFirst)}`
      : verdict.verdict;
  const known = room.known < Infinity ? room.known : 'unsolvable';
  return `${isWrong ? 'WRONG: ' : ''}${answer} (known: ${known}) in ${secondsText(seconds)}`;
}

/** A way to sum trials up, and what it is meant to come to. */
export interface Measure {
  readonly name: string;
  readonly target: string;
  readonly of: (trials: readonly Trial[]) => { readonly text: string; readonly isMet: boolean };
}

export function figuresOf({ solver, baseline }: Contest, measures: readonly Measure[]): Figure[] {
  return measures.map(({ name, target, of }) => {
    const { text, isMet } = of(solver);
    return { name, target, measured: text, isMet, baseline: baseline && of(baseline).text };
  });
}
