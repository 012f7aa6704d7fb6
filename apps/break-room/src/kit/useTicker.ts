import { useEffect, useEffectEvent, useReducer } from 'react';
import { FixedStep } from './fixed-step.ts';

/** When steps take longer than this, the run slows down and the page stays responsive. */
const FRAME_BUDGET_MS = 12;

interface Options {
  isRunning: boolean;
  stepsPerSecond: number;
  /** One step. Returning false skips any others that are due in this frame. */
  step: () => boolean | undefined;
}

/**
 * Steps at a fixed rate while the tab is visible, and renders once after each frame's steps.
 * Returns a function that renders at other times, for a model that was changed in place.
 */
export function useTicker({ isRunning, stepsPerSecond, step }: Options): () => void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const advance = useEffectEvent((clock: FixedStep, seconds: number) => {
    // A frame can come between a pause and the end of the effect below.
    if (!isRunning) return;
    const due = clock.stepsFor(seconds, stepsPerSecond);
    const deadline = performance.now() + FRAME_BUDGET_MS;
    for (let done = 0; done < due; done++) {
      if (step() === false || performance.now() > deadline) break;
    }
    if (due > 0) render();
  });
  useEffect(() => {
    if (!isRunning) return undefined;
    const clock = new FixedStep();
    let last: number | undefined;
    const forget = () => (last = undefined);
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      if (document.hidden) return;
      advance(clock, (now - (last ?? now)) / 1000);
      last = now;
    });
    document.addEventListener('visibilitychange', forget);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener('visibilitychange', forget);
    };
  }, [isRunning]);
  return render;
}
