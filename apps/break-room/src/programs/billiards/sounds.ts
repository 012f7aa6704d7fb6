import type { Score } from '@critical-mass/sound/player.ts';
import { FULL_SPEED, type Noise } from './game.ts';

/** Made once, from soft to hard, because the speaker knows a repeat by its identity. */
const graded = (score: (level: number) => Score) => [0.04, 0.09, 0.16, 0.24].map(score);

const NOISES: Record<Noise['kind'], readonly Score[]> = {
  ball: graded((level) => [
    ['noise', level, 'B7/64'],
    ['sine', level, 'E7~B6/64'],
  ]),
  cushion: graded((level) => [['sine', level, 'D3~G2/32']]),
  pot: [
    [
      ['sine', 0.22, 'G3~C2/16'],
      ['triangle', 0.12, 'r/16 G5/32 D6/16'],
    ],
  ],
  foul: [
    [
      ['sine', 0.22, 'G3~C2/16'],
      ['triangle', 0.14, 'r/16 Eb4 A3/8'],
    ],
  ],
};

export function soundOf({ kind, speed }: Noise): Score {
  const grades = NOISES[kind];
  return grades[Math.min(Math.floor(Math.sqrt(speed / FULL_SPEED) * grades.length), grades.length - 1)] ?? [];
}
