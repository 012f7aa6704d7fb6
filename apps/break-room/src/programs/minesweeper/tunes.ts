import type { Score } from '@critical-mass/sound/player.ts';

const THEME = `C5/8 F5 A5/4 G5/8 F5 C5/4 | D5/8 F5 A5/4. G5/8 F5/4 | D5/8 F5 Bb5/4 A5/8 G5 F5 D5 | E5/4 G5/8 E5 C5/2 |
  C5/8 F5 A5/4 Bb5/8 A5 F5/4 | E5/8 A5 C6/4. A5/8 E5/4 | D5/8 Bb5 A5 G5 E5 G5 C5 E5`;
const BRIDGE = `D5/4. E5/8 F5/4 A5 | E5/4. C5/8 A4/2 | Bb4/8 D5 F5 Bb5 A5/4 G5 | A5/4. F5/8 C5/2 |
  G5/8 r G5 A5 Bb5/4 D6 | A5/8 r A5 G5 F5/4 D5 | B4/8 D5 G5 B5 D6/4 B5 | C6/2 C6~C5/4 r`;
const THEME_CHORDS = `[r/4 A4] | [r F4] | [r F4] | [r G4] | [r A4] | [r E4] | r F4 r G4 | A4/2 r`;
const BRIDGE_CHORDS = `F4/1 | E4 | D4 | A4 | Bb4 | F4 | G4 | E4`;
const THEME_BASS = `[F2/4 C3] | [D3 A2] | [Bb2 F3] | [C3 G2] | [F2 C3] | [A2 E3] | Bb2 D3 C3 C2 | F2 C3 F2/2`;
const BRIDGE_BASS = `D3/2 A2 | A2 E3 | Bb2 F2 | F2 C3 | G2 D3 | D3 A2 | G2 B2 | C3/4 Bb2 A2 G2`;

export const TUNES = {
  impossible: [
    ['sawtooth', 0.08, 't132 E3/8 r/16 E3 F3/8 Bb3/4 A3~E3/2'],
    ['sine', 0.18, 't132 E2/4. Bb1/4 E2/2'],
  ],
  loss: [
    ['noise', 0.3, 'C7~C2/2'],
    ['triangle', 0.18, 't96 r/4 B4/8 G4 F#4 E4 D#4/4 E4/2'],
    ['sine', 0.16, 't96 A2~A1/4 E3 C3 B2 E2/2'],
  ],
  /** 24 bars of 4 beats at 144 a minute: 40 seconds. */
  anthem: [
    ['triangle', 0.2, `t144 ${THEME} | F5/2 r/4 A4/8 C5 | ${BRIDGE} | ${THEME} | F5/8 A5 C6/4 F6/2`],
    ['sine', 0.1, `t144 ${THEME_CHORDS} | ${BRIDGE_CHORDS} | ${THEME_CHORDS}`],
    ['triangle', 0.16, `t144 ${THEME_BASS} | ${BRIDGE_BASS} | ${THEME_BASS}`],
    ['noise', 0.04, 't144 [C4/16 r/8. B7/16 r/8.]46 B7~C5/1'],
  ],
  key: [['noise', 0.08, 'A7~C6/64']],
} satisfies Record<string, Score>;
