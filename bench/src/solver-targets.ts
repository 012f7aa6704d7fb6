import { Random } from '@critical-mass/random';
import oddRulesFile from '../../packages/solver/cases/odd-rules.json';
import solverFile from '../../packages/solver/cases/solver.json';
import stagedFile from '../../packages/solver/cases/staged.json';
import withoutFile from '../../packages/solver/cases/without.json';
import type { Figure } from './figures.ts';
import type { Released } from './released.ts';
import { casesOf, largeCampaignRooms, withMirrors, type Case } from './solver-cases.ts';
import { edits, wrongTurns } from './solver-changes.ts';
import {
  among,
  count,
  falseClaims,
  isProved,
  isSolved,
  meanRatio,
  medianToFirst,
} from './solver-measures.ts';
import { contest, figuresOf, type Measure, type Terms, type Trial } from './solver-trials.ts';

const SEED = 1;

const part =
  (rooms: () => Case[], terms: Terms, ...measures: Measure[]) =>
  async (released: Released | null): Promise<Figure[]> =>
    figuresOf(await contest(rooms(), terms, released), [falseClaims, ...measures]);

const stagedRooms = () => casesOf(stagedFile);
const solverSet = (name: string) => () => casesOf(solverFile.filter(({ set }) => set === name));
const isIn = (set: string) => (trial: Trial) => trial.room.set === set;

export const staged = part(
  stagedRooms,
  { seconds: 5 },
  among(isIn('staged'), count('staged rooms solved in 5 s', isSolved, 23)),
  among(isIn('designed'), count('designed rooms solved in 5 s', isSolved, 8)),
  medianToFirst,
  meanRatio(0.95),
);

export const minute = part(
  stagedRooms,
  { seconds: 60, wantsAny: true },
  ...['staged', 'designed'].map((set) => among(isIn(set), count(`${set} rooms solved in 60 s`, isSolved))),
);

export const campaign = part(
  () => largeCampaignRooms().flatMap(withMirrors),
  { seconds: 10, wantsAny: true },
  count('large rooms and their mirrors solved in 10 s', isSolved),
);

export const small = part(solverSet('small'), { seconds: 5 }, count('rooms proved in 5 s', isProved));

export const full = part(
  solverSet('full'),
  { seconds: 5 },
  count('rooms solved in 5 s', isSolved),
  medianToFirst,
  meanRatio(0.85),
);

const provedInASecond = count('rooms proved in 1 s', isProved);

export const oddRules = part(() => casesOf(oddRulesFile), { seconds: 1 }, provedInASecond);

/** The released solver cannot rule an event out. */
export const without = () => part(() => casesOf(withoutFile), { seconds: 1 }, provedInASecond)(null);

function changed(change: (room: Case, random: Random) => Case[], name: string) {
  const rooms = () =>
    [...stagedRooms(), ...largeCampaignRooms()].flatMap((room, index) =>
      change(room, new Random(SEED, index)),
    );
  return part(rooms, { seconds: 0.5, wantsAny: true }, count(`${name} with an escape in 0.5 s`, isSolved));
}

export const edited = changed(edits, 'edited rooms');
export const astray = changed(wrongTurns, 'positions off the route');
