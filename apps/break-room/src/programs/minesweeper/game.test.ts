import { parse } from '@critical-mass/sound/notation.ts';
import { expect, test } from 'vitest';
import { flag, flagsLeft, newGame, reveal } from './game.ts';
import { isAboveMedium, LEVEL_IDS, LEVELS, scoreFor } from './levels.ts';
import { TUNES } from './tunes.ts';

/** Plays moves such as `r0 f3` on a field drawn with `*` for a mine. */
function play(drawing, moves) {
  const rows = drawing.split('|');
  const mines = new Set([...rows.join('').matchAll(/\*/g)].map(({ index }) => index));
  let move = {
    game: { ...newGame({ columns: rows[0].length, rows: rows.length, mines: mines.size }), mines },
  };
  for (const [, kind, cell] of moves.matchAll(/([rf])(\d+)/g))
    move = (kind === 'r' ? reveal : flag)(move.game, +cell);
  const faces = move.game.faces.map((face) => ({ hidden: '#', flag: 'F' })[face] ?? face).join('');
  return { ...move, seen: faces.match(new RegExp(`.{${rows[0].length}}`, 'g')).join('|') };
}

const FIELD = '..*.|....|*...';

test.each([
  ['a number opens alone', 'r1', '#1##|####|####', { type: 'opened', count: 1 }],
  ['a zero opens outward', 'r11', '####|#211|#100', { type: 'opened', count: 6 }],
  ['a zero opens a wrong flag too', 'f10 r11', '####|#211|#100', { type: 'opened', count: 6 }],
  ['a flag is placed', 'f2', '##F#|####|####', { type: 'flagged' }],
  ['flagging a flag clears it', 'f2 f2', '####|####|####', { type: 'unflagged' }],
  ['a flag protects its cell', 'f2 r2', '##F#|####|####', { type: 'protected' }],
  ['an open cell says so', 'r11 r11', '####|#211|#100', { type: 'already-open' }],
  ['an open cell takes no flag', 'r1 f1', '#1##|####|####', { type: 'already-open' }],
  ['a number short of flags', 'r11 f2 r5', '##F#|#211|#100', { type: 'unsatisfied', flags: 1, mines: 2 }],
  ['a satisfied number opens the rest', 'r11 f2 r6', '#1F1|#211|#100', { type: 'opened', count: 2 }],
  ['a wrong flag makes that fatal', 'r11 f3 r7', '###F|#211|#100', { type: 'lost' }],
  ['the last safe cell wins', 'r11 r0 r3', '01F1|1211|F100', { type: 'won' }],
  ['nothing moves after the end', 'r2 r0 f1', '####|####|####', { type: 'over' }],
])('%s', (_, moves, seen, event) => expect(play(FIELD, moves)).toMatchObject({ seen, event }));

test('a loss names the fatal mine, and flags are counted', () => {
  const { game } = play(FIELD, 'r11 f3 r7');
  expect([game.status, game.fatal, flagsLeft(game)]).toEqual(['lost', 2, 1]);
});

test('15 seconds score the threshold minus 15', () => {
  expect(LEVEL_IDS.map((id) => scoreFor(LEVELS[id], 15))).toEqual([5, 45, 135, 285, 45, 285, 885]);
});

test('the long tune is for wins above Medium, and every track of it lasts 40 seconds', () => {
  expect(LEVEL_IDS.filter((id) => isAboveMedium(LEVELS[id]))).toEqual([
    'hard',
    'impossible',
    'intermediate',
    'expert',
  ]);
  for (const [, , notation] of TUNES.anthem) expect(parse(notation).duration).toBeCloseTo(40);
  for (const [, , notation] of [...TUNES.impossible, ...TUNES.loss])
    expect(parse(notation).duration).toBeLessThan(5);
});
