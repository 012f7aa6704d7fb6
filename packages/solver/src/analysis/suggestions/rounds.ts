import { countdown, type Oracle } from '../oracle.ts';
import { SUGGESTIONS } from '../tuning.ts';

/**
 * Takes turns between trying new candidates, in order, and giving more time to those that were left open.
 * `trial` says whether one is still open.
 */
export async function tryInRounds<Candidate>(
  oracle: Oracle,
  candidates: readonly Candidate[],
  seconds: number,
  trial: (candidate: Candidate, seconds: number) => Promise<boolean>,
): Promise<void> {
  const left = countdown(oracle, seconds);
  const fresh = candidates.toReversed();
  let open: { candidate: Candidate; turn: number }[] = [];
  const tryOut = async (candidate: Candidate, turn: number) => {
    await oracle.pause();
    if (await trial(candidate, Math.min(turn, left())))
      open.push({ candidate, turn: turn * SUGGESTIONS.growth });
  };
  for (let round = SUGGESTIONS.firstRoundSeconds; left() > 0 && fresh.length + open.length > 0; round *= 2) {
    const leftForFresh = countdown(oracle, Math.min(round, left()));
    for (let next; leftForFresh() > 0 && (next = fresh.pop());) await tryOut(next, SUGGESTIONS.firstSeconds);
    const [waiting, leftForOpen] = [open, countdown(oracle, Math.min(round, left()))];
    open = [];
    for (let next; leftForOpen() > 0 && (next = waiting.shift());) await tryOut(next.candidate, next.turn);
    open.push(...waiting);
  }
}
