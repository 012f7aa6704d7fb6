import type { GameEvent } from '@critical-mass/core';
import { playEffect, playTune } from '@critical-mass/sound/speaker.ts';
import { BEAT_MS, beatsOf } from '../blast/beats.ts';
import { effects, tunes } from './scores.ts';

export function playEvents(events: readonly GameEvent[]): void {
  const { beatOf } = beatsOf(events);
  let last: { type: string; beat: number } | undefined;
  for (const event of events) {
    // What a blast destroys is heard in the blast.
    if (event.type === 'destroyed') continue;
    const beat = 'wave' in event ? beatOf(event) : 'by' in event ? beatOf(event.by) : 0;
    // A chain has hundreds of blasts to a beat, which sound as one.
    if (last?.type === event.type && last.beat === beat) continue;
    last = { type: event.type, beat };
    const delay = (beat * BEAT_MS) / 1000;
    switch (event.type) {
      case 'escaped':
      case 'timeout':
      case 'killed':
        playTune(event.type === 'escaped' ? tunes.win : tunes.loss, delay + ('by' in event ? 0.4 : 0.1));
        break;
      default:
        playEffect(effects[event.type], delay);
    }
  }
}

export function playCue(cue: 'refused' | 'undo' | 'hint' | 'sample'): void {
  playEffect(effects[cue]);
}
