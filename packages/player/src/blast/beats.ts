import type { Blast, GameEvent } from '@critical-mass/core';
import { remembered } from '@critical-mass/ui/remembered.ts';

/** A piece swells for this long before it bursts, and each link of a chain follows a beat later. */
const SWELL_MS = 70;
export const BEAT_MS = 110;
const LAST_BEAT = 11;

export const blastsIn = remembered((events: readonly GameEvent[]) =>
  events.filter((event) => event.type === 'exploded'),
);

export const startOf = (beat: number) => SWELL_MS + beat * BEAT_MS;

/** When each blast of a move is seen and heard. A long chain puts several links on a beat, so that it ends in time. */
export const beatsOf = remembered((events: readonly GameEvent[]) => {
  const lastWave = blastsIn(events).reduce((last, { wave }) => Math.max(last, wave), 0);
  const lastBeat = Math.min(lastWave, LAST_BEAT);
  return { lastBeat, beatOf: ({ wave }: Blast) => wave && Math.ceil((wave * lastBeat) / lastWave) };
});
