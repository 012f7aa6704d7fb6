import { commandsIn, ideaOf, skippedBy } from '@critical-mass/level';
import { expect, test } from 'vitest';
import staged from '../../cases/staged.json';
import { BY_CRATE, GUARDED, roomOf, ROUND_THE_CRATE } from '../testing/rooms.ts';
import { plotOf, storyOf } from './story.ts';

const told = (level, moves) =>
  storyOf(level, commandsIn(moves)).map(({ type, events }) => `${type} ${events.join(' ')}`);

test.each([
  [GUARDED, 0, BY_CRATE, ['push pushed@5,4', 'gather pushed@4,4', 'blow lit@2,4 lit@4,4']],
  [
    '########|#S....##|DS.....#|##...@.#|###...##|########',
    2,
    'u3lxuxrddududududududududdududuu3l',
    ['turn turned@2,3 turned@2,2', 'blow lit@2,2 lit@2,3'],
  ],
  [
    '###########|#...=....##|#..J=.J...#|D...=....@#|#..J=.J...#|#...=....##|###########',
    0,
    'lluuldrr3d3lulldluluururdlrlluddl',
    ['gather pushed@7,3', 'open destroyed@5,5', 'gather pushed@4,3 pushed@4,5', 'blow lit@4,5 lit@4,3'],
  ],
  [
    '#########D#|########SS#|#....##@#.#|#..J....#.#|#####.....#|#####J#.###|#####...###|#####..####|###########',
    1,
    'd3lulld4rdru3dlluurullulld3rd4ruuxdd4lurdrlldu4r4u',
    [
      'gather pushed@6,6 pushed@4,4',
      'chain exploded:donut',
      'turn turned@9,2 turned@10,2',
      'blow lit@9,2 lit@10,2',
    ],
  ],
  // The blast also takes the crate and sets off the donut, to no purpose.
  ['#######|#$O...#|DJ.J@.#|#.....#|#######', 0, 'lrurdlr5l', ['gather pushed@4,3', 'blow lit@2,3 lit@4,3']],
])('the story of %s', (drawing, donuts, moves, expected) => {
  expect(told(roomOf(drawing, { rules: { donuts } }), moves)).toEqual(expected);
});

test('a step has its moment and its cells', () => {
  const [push, gather] = storyOf(roomOf(GUARDED), commandsIn(BY_CRATE));
  expect(push).toMatchObject({
    moves: 3,
    cells: [
      { x: 5, y: 4 },
      { x: 5, y: 5 },
    ],
    anyOfKind: 'pushed:crate',
  });
  expect(gather).toMatchObject({
    moves: 5,
    cells: [
      { x: 3, y: 4 },
      { x: 2, y: 4 },
    ],
  });
});

test('a plot ignores footsteps, and nothing else', () => {
  const plot = (moves) => plotOf(storyOf(roomOf(GUARDED), commandsIn(moves)));
  expect(plot(`udud${BY_CRATE}`)).toBe(plot(BY_CRATE));
  expect(plot(ROUND_THE_CRATE)).not.toBe(plot(BY_CRATE));
});

test('the same pieces in other pairs are another plot', () => {
  const pairs = (...events) => plotOf(events.map((pair) => ({ type: 'blow', events: pair.split(' ') })));
  expect(pairs('a b', 'c d')).toBe(pairs('d c', 'b a'));
  expect(pairs('a b', 'c d')).not.toBe(pairs('a c', 'b d'));
});

test('every event that a story offers is valid, and happens in its solution', () => {
  for (const { level: file, known } of staged) {
    const [level, commands] = [roomOf('', { rules: {}, ...file }), commandsIn(known.moves)];
    const idea = storyOf(level, commands).flatMap(({ events, anyOfKind }) => [...events, anyOfKind]);
    const events = ideaOf({ ...level, idea });
    expect([events.length, skippedBy(level, commands, events)]).toEqual([idea.length, []]);
  }
});
