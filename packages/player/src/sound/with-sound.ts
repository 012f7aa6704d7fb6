import { openOutput } from '@critical-mass/sound/output.ts';
import type * as sound from './sound.ts';

/** No browser makes a sound before the first gesture, so the sequencer is not loaded until then. */
export function withSound(play: (sounds: typeof sound) => void): void {
  // A game whose sounds could not be fetched goes on in silence.
  if (openOutput()) import('./sound.ts').then(play, () => undefined);
}
