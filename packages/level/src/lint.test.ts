import { expect, test } from 'vitest';
import { lint } from './index.ts';
import { contentOf } from './testing/samples.ts';

function lintsOf(drawing, fields = {}) {
  const inner = drawing.split('|');
  const wall = '#'.repeat(inner[0].length);
  return lint(contentOf(JSON.stringify({ rows: [wall, ...inner, wall], ...fields })).levels[0]);
}
const codesOf = (...room) => lintsOf(...room).map((problem) => problem.code);
const noDonuts = { rules: { donuts: 0 } };

test('groups that react at second 0 are listed with their cells', () => {
  expect(lintsOf('#JJ....JS#|D....@...#|#........#')).toMatchObject([
    {
      code: 'lit-at-start',
      count: 2,
      place: {
        cells: [
          { x: 2, y: 2 },
          { x: 3, y: 2 },
        ],
      },
    },
    {
      code: 'annihilated-at-start',
      count: 2,
      place: {
        cells: [
          { x: 8, y: 2 },
          { x: 9, y: 2 },
        ],
      },
    },
  ]);
});

test.each([
  ['a closet', '#JJ=...#|D@.=...#|#===...#', {}, true],
  ['a way out', '#JJ=...#|D@.....#|#===...#', {}, false],
  ['a way out that is too slow', '#JJ=...#|D@.....#|#===...#', { rules: { stepTime: 3 } }, true],
  ['a crate in the way', '#JJ====#|D.@$...#|#======#', {}, true],
  ['a tough Homer', '#JJ=...#|D@.=...#|#===...#', { rules: { homerDurability: 3 } }, false],
  ['a safe cell on the wrong beat', '#JJ====#|D=..@==#|#======#', {}, true],
  ['a safe cell on the right beat', '#JJ====#|D=.@.==#|#======#', {}, false],
])('Homer cannot get clear, with %s', (_name, drawing, fields, isDoomed) => {
  expect(codesOf(drawing, fields).includes('homer-doomed')).toBe(isDoomed);
});

test('a Homer who cannot move is pointed out', () => {
  expect(codesOf('#@=.J.J#|D=.....#|#......#')).toEqual(['homer-stuck']);
});

test.each([
  ['nothing', '......', {}, false],
  ['one Jupiter', 'J.....', {}, false],
  ['two Jupiters', 'J.J...', noDonuts, true],
  ['two Saturns and no donut', 'S.S...', noDonuts, false],
  ['two Saturns and a donut to pick up', 'S.S.O.', noDonuts, true],
  ['three Saturns', 'S.S.S.', noDonuts, true],
  ['Jupiters that annihilate at once', 'JS..J.', noDonuts, false],
  ['a weak door', '......', { kinds: { door: { durability: 1 } } }, true],
  ['a strong door', 'J.J...', { kinds: { door: { durability: 3 } } }, false],
  ['a key', 'M.....', { kinds: { mars: { annihilates: 'door' } } }, true],
  ['a chain', 'M.....', { kinds: { mars: { strength: 2, chains: true } } }, true],
  [
    'a chain that nothing starts',
    'M.....',
    { ...noDonuts, kinds: { mars: { strength: 2, chains: true } } },
    false,
  ],
])('something can break the door, with %s', (_name, pieces, fields, canBreak) => {
  expect(codesOf(`#${pieces}#|D......#|#.....@#`, fields).includes('no-door-breaker')).toBe(!canBreak);
});
