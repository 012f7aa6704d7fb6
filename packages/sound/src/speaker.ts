import { play, type Playing, type Score } from './player.ts';

const MAX_EFFECTS = 20;
/** The same effect twice within this time would only be louder. */
const MIN_GAP = 0.05;
/** An attack scheduled in the past would be skipped, and click. */
const LEAD = 0.015;

let volume = 1;
let touched = false;
let master: GainNode | undefined;
let wake: (() => void) | undefined;
let tune: Playing | undefined;
let scheduled: { score: Score; at: number; end: number }[] = [];

function openOutput(): GainNode | undefined {
  if (!touched || volume === 0) return undefined;
  if (master) return master;
  try {
    const context = new AudioContext();
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -6;
    limiter.knee.value = 0;
    limiter.connect(context.destination);
    master = context.createGain();
    master.gain.value = volume;
    master.connect(limiter);
    wake = () => {
      if (context.state !== 'running') context.resume().catch(() => undefined);
    };
  } catch {
    // Without Web Audio the game is played in silence.
  }
  return master;
}

// Browsers differ in which events unlock audio, and iOS suspends it again after an interruption.
for (const gesture of ['keydown', 'pointerup', 'touchend', 'click']) {
  window.addEventListener(
    gesture,
    () => {
      touched = true;
      if (openOutput()) wake?.();
    },
    { capture: true, passive: true },
  );
}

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
  stopTune();
  const output = openOutput();
  if (!output) return 0;
  const now = output.context.currentTime;
  tune = play(output, score, now + LEAD + delay);
  return tune.end - now;
}

export function stopTune(): void {
  tune?.stop();
  tune = undefined;
}

/** From 0 to 1. At 0 nothing is created or scheduled. */
export function setVolume(level: number): void {
  volume = level > 0 ? Math.min(level, 1) : 0;
  if (volume === 0) stopTune();
  master?.gain.setTargetAtTime(volume, master.context.currentTime, 0.01);
}
