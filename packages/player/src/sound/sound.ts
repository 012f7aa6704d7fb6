import type { GameEvent } from '@critical-mass/core';
import { playEffect, playTune } from '@critical-mass/sound/speaker.ts';
import { effects, tunes } from './scores.ts';

const WAVE_SECONDS = 0.11;
const LAST_WAVE = 11;

export function playEvents(events: readonly GameEvent[]): void {
  for (const event of events) {
    // What a blast destroys is heard in the blast.
    if (event.type === 'destroyed') continue;
    const wave = 'wave' in event ? event.wave : 'by' in event ? event.by.wave : 0;
    const delay = Math.min(wave, LAST_WAVE) * WAVE_SECONDS;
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
