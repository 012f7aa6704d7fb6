import { parOf, validate, type Content, type Draft } from '@critical-mass/level';
import { useEffect, useState } from 'react';
import { keepFinding } from '../library/findings.ts';
import { withBest } from '../library/named-solutions.ts';
import { Solver } from '../solver/solver.ts';

const SECONDS_A_ROOM = 3;

export interface Verified {
  readonly content: Content<Draft>;
  /** The valid rooms that carry no working solution. */
  readonly unverified: readonly Draft[];
  readonly isSearching: boolean;
}

function lacksSolution(draft: Draft): boolean {
  const { level } = validate(draft);
  return level !== null && parOf(level) === null;
}

/** Asks the solver for the solutions that the rooms lack, so that their link can carry them. */
export function useVerified(content: Content<Draft>): Verified {
  const [first] = useState((): Verified => {
    const unverified = content.levels.filter(lacksSolution);
    return { content, unverified, isSearching: unverified.length > 0 };
  });
  const [verified, setVerified] = useState(first);
  useEffect(() => {
    const solver = new Solver();
    const stopped = new AbortController();
    async function solveAll() {
      for (const room of first.unverified) {
        const verdict = await solver.search({ setup: room, played: [], budget: { seconds: SECONDS_A_ROOM } });
        const { level } = validate(room);
        if (!level || verdict?.verdict !== 'solved') continue;
        keepFinding(level, verdict);
        const solved = withBest(level, verdict);
        setVerified(({ content: { pack, levels }, unverified }) => ({
          content: { pack, levels: levels.map((each) => (each === room ? solved : each)) },
          unverified: unverified.filter((each) => each !== room),
          isSearching: true,
        }));
      }
    }
    const finish = () => {
      if (!stopped.signal.aborted) setVerified((now) => ({ ...now, isSearching: false }));
    };
    solveAll().then(finish, finish);
    return () => {
      stopped.abort();
      solver.stop();
    };
  }, [first]);
  return verified;
}
