import type { Progress } from '../verdict.ts';

export const NO_PROGRESS: Progress = { best: null, positions: 0, seconds: 0 };

const SECONDS_BETWEEN_REPORTS = 0.25;

export const isBetter = ({ best }: Progress, than: Progress) =>
  (best?.time ?? Infinity) < (than.best?.time ?? Infinity);

/** Each report wakes the thread that draws, so mere counts are held back. */
export function isWorthReporting(now: Progress, reported: Progress): boolean {
  return (
    isBetter(now, reported) ||
    (now.guideBreaks !== undefined && reported.guideBreaks === undefined) ||
    now.seconds >= reported.seconds + SECONDS_BETWEEN_REPORTS
  );
}
