import type { GameEvent } from '@critical-mass/core';
import { play, type Playing, type Score } from './player.ts';
import { effects, tunes } from './scores.ts';

const WAVE_SECONDS = 0.11;
const LAST_WAVE = 11;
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

function open(): GainNode | undefined {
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
      if (open()) wake?.();
    },
    { capture: true, passive: true },
  );
}

function playEffect(output: GainNode, score: Score, at: number): void {
  scheduled = scheduled.filter(({ end }) => end > output.context.currentTime);
  if (scheduled.length >= MAX_EFFECTS) return;
  if (scheduled.some((other) => other.score === score && Math.abs(other.at - at) < MIN_GAP)) return;
  scheduled.push({ score, at, end: play(output, score, at).end });
}

export function playEvents(events: readonly GameEvent[]): void {
  const output = open();
  if (!output) return;
  const now = output.context.currentTime + LEAD;
  for (const event of events) {
    // What a blast destroys is heard in the blast.
    if (event.type === 'destroyed') continue;
    const wave = 'wave' in event ? event.wave : 'by' in event ? event.by.wave : 0;
    const at = now + Math.min(wave, LAST_WAVE) * WAVE_SECONDS;
    switch (event.type) {
      case 'escaped':
      case 'timeout':
      case 'killed':
        stopTune();
        tune = play(
          output,
          event.type === 'escaped' ? tunes.win : tunes.loss,
          at + ('by' in event ? 0.4 : 0.1),
        );
        break;
      default:
        playEffect(output, effects[event.type], at);
    }
  }
}

export function playCue(cue: 'refused' | 'undo' | 'hint' | 'sample'): void {
  const output = open();
  if (output) playEffect(output, effects[cue], output.context.currentTime + LEAD);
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
