import { start, type Command, type Setup } from '@critical-mass/core';
import { guideFromKeys, type Guide, type Solved, type Verdict } from '@critical-mass/solver';
import {
  checkNeeds,
  findOtherWays,
  mendSolution,
  rateRoom,
  suggestCures,
  suggestHarder,
  suggestRescues,
  weighPieces,
  type Oracle,
} from '@critical-mass/solver/analysis';

interface Room {
  readonly setup: Setup;
  readonly known?: readonly Command[];
}

const jobs = {
  needs: checkNeeds,
  ways: findOtherWays,
  pieces: weighPieces,
  cures: suggestCures,
  harder: suggestHarder,
  rescues: suggestRescues,
  /** With no guide, the room that the keys were written for is guessed. */
  mend(
    { pause }: Oracle,
    { setup, keys, guide }: Room & { keys: readonly Command[]; guide?: Guide },
  ): Promise<Solved | null> {
    const { game } = start(setup);
    return mendSolution(game, guide ?? guideFromKeys(game, keys), pause);
  },
  async rate({ pause }: Oracle, { setup, known }: Room): Promise<number | null> {
    return (await rateRoom(setup, known, pause))?.difficulty ?? null;
  },
  solve: (
    { ask }: Oracle,
    question: Room & { played?: readonly Command[]; guide?: Guide; seconds: number },
  ): Promise<Verdict> => ask(question),
};

export type JobName = keyof typeof jobs;
export type QuestionOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

/** The analyses that a worker can be given. Some report their result so far as they go. */
export const JOBS: {
  [Name in JobName]: (
    oracle: Oracle,
    question: QuestionOf<Name>,
    report: (partial: ResultOf<Name>) => void,
  ) => Promise<ResultOf<Name>>;
} = jobs;
