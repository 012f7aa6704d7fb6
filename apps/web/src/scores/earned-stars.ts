import type { Run } from './runs.ts';

/** Runs of the first release do not say what par they were up against. These were its open pars, by `contentKey`. */
const FIRST_PARS: Partial<Record<string, number>> = {
  b82b48418d180e6b: 91, // The standard room
  f63fd40e7ae0ca70: 274, // Checkpoints
  '1e2f49f9be76093b': 389, // Bulkhead
  '7e6d83eff40f1773': 335, // The long fuse
  '090f0fe136cde69b': 339, // Final whistle
};

/** Three stars for par, and two for coming within a quarter of it. A room with no par gives one. */
export function starsFor(time: number, par: number | null): number {
  if (par === null) return 1;
  return time <= par ? 3 : time <= Math.ceil(par * 1.25) ? 2 : 1;
}

/** The most stars of any of a room's runs. Each keeps what it earned in its day, though the par be lowered since. */
export function earnedStars(runs: readonly Run[], par: number | null): number {
  const starsOf = ({ time, room, par: ownPar = FIRST_PARS[room] ?? null }: Run) =>
    Math.max(starsFor(time, par), starsFor(time, ownPar));
  return runs.reduce((most, run) => Math.max(most, starsOf(run)), 0);
}
