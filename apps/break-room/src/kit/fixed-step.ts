import { clamp } from '@critical-mass/ui/clamp.ts';

/** After a stall, time is dropped rather than made up in a rush. */
const LONGEST_FRAME = 0.25;

/** Turns frames of any length into whole steps of one length, so that a run is the same on every screen. */
export class FixedStep {
  private owed = 0;

  stepsFor(seconds: number, stepsPerSecond: number): number {
    this.owed += clamp(seconds, 0, LONGEST_FRAME) * stepsPerSecond;
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    return steps;
  }
}
