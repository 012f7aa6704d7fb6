import type { Score } from '@critical-mass/sound/player.ts';

/** Sounds that mean the same in every program. */
export const SOUNDS = {
  tap: [['triangle', 0.1, 'A4~E4/64']],
  good: [['triangle', 0.14, 'E5/32 B5/16']],
  refused: [['triangle', 0.1, 'C3~A2/32']],
  blast: [
    ['noise', 0.3, 'A6~C3/4'],
    ['sine', 0.16, 'G2~G1/8'],
  ],
  win: [
    ['triangle', 0.18, 'D5/16 F#5 A5/8 F#5/16 A5 D6/4'],
    ['sine', 0.12, 'D4/4 A3/8 D4/4'],
  ],
  loss: [
    ['triangle', 0.16, 't120 G4/8 F4 Eb4 C4/4.'],
    ['sine', 0.12, 't120 C3/4 G2/8 C2/4.'],
  ],
} satisfies Record<string, Score>;
