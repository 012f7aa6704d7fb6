import { holdTune, openOutput } from './output.ts';
import { play, type Score } from './player.ts';

const MAX_EFFECTS = 20;
/** The same effect twice within this time would only be louder. */
const MIN_GAP = 0.05;
/** An attack scheduled in the past would be skipped, and click. */
const LEAD = 0.015;

let scheduled: { score: Score; at: number; end: number }[] = [];

/** Plays a short sound after `delay` seconds, unless too many are sounding already. */
export function playEffect(score: Score, delay = 0): void {
  const output = openOutput();
  if (!output) return;
  const now = output.context.currentTime;
  const at = now + LEAD + delay;
  scheduled = scheduled.filter(({ end }) => end > now);
  if (scheduled.length >= MAX_EFFECTS) return;
  if (scheduled.some((other) => other.score === score && Math.abs(other.at - at) < MIN_GAP)) return;
  scheduled.push({ score, at, end: play(output, score, at).end });
}

/** Plays a tune in place of any other. Returns the seconds until it ends, or 0 if nothing will be heard. */
export function playTune(score: Score, delay = 0): number {
  const output = openOutput();
  if (!output) return 0;
  const now = output.context.currentTime;
  const tune = play(output, score, now + LEAD + delay);
  holdTune(tune);
  return tune.end - now;
}
