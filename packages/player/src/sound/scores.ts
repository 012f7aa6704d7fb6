import type { Score } from '@critical-mass/sound/player.ts';

export const effects = {
  walked: [['triangle', 0.03, 'A3~E3/64']],
  pushed: [['noise', 0.2, 'C5~G4/16']],
  stalled: [['triangle', 0.14, 'E3~A2/16']],
  collected: [['triangle', 0.14, 'E5/32 B5/16']],
  consumed: [['triangle', 0.14, 'G4~C5/32 C5~G5/16']],
  dropped: [['sine', 0.16, 'G4~C4/16']],
  lit: [['noise', 0.06, 'C7~B7/8']],
  exploded: [
    ['noise', 0.3, 'C7~C3/4'],
    ['sine', 0.16, 'A2~A1/8'],
  ],
  turned: [['triangle', 0.08, 'D4~A4/16']],
  annihilated: [['triangle', 0.14, 'C4~C6/16 C6~C3/8']],
  refused: [['triangle', 0.1, 'C3~A2/32']],
  undo: [['sine', 0.08, 'E5~A4/32']],
  hint: [['sine', 0.12, 'A5/16 E6/8']],
  sample: [['triangle', 0.16, 'C5/16 G5/8']],
} satisfies Record<string, Score>;

export const tunes = {
  win: [
    ['triangle', 0.2, 'G4/16 C5 E5/8 G5 E5 | A5/8. G5/16 F5/8 A5 | G5 E5/16 G5 D5/8 B5 | C6/2'],
    ['sine', 0.1, 'r/4 C5 | C5 F5 | E5 G5 | E5/2'],
    ['triangle', 0.16, '[C3/8 G3] | [F3 C4] | G3/4 G2 | C3/2'],
  ],
  loss: [
    ['triangle', 0.18, 't110 E5/8 C5 A4/4 | D5/8 B4 G#4/4 | A4/2'],
    ['sine', 0.1, 't110 C4/2 | F4/4 D4 | C4/2'],
    ['triangle', 0.16, 't110 A2/2 | D3/4 E3 | A2/4 A2~A1'],
  ],
} satisfies Record<string, Score>;
