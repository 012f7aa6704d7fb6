import type { Playing } from './player.ts';

let volume = 1;
let touched = false;
let master: GainNode | undefined;
let wake: (() => void) | undefined;
let tune: Playing | undefined;

/** Nothing before the first gesture, or while the sound is off. */
export function openOutput(): GainNode | undefined {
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

/** Makes `next` the one tune that is playing. */
export function holdTune(next: Playing): void {
  tune?.stop();
  tune = next;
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
