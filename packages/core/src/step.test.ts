import { describe, expect, test } from 'vitest';
import { replay, start, step } from './index.ts';
import { commands, room } from './testing/rooms.ts';

function lastStep(setup, letters) {
  const all = commands(letters);
  return step(replay(start(setup).game, all.slice(0, -1)), all.at(-1));
}

const corridor = (row) => `########|#......#|${row}|#......#|########`;
const story = ({ events }) => events.map((event) => `${event.time} ${event.type}`).join(', ');

describe('events', () => {
  test.each([
    ['D..@...#', 'r', '1 walked'],
    ['D..@$..#', 'r', '5 walked, 5 pushed'],
    ['D..@B..#', 'r', '1 walked, 1 consumed'],
    ['D..@O..#', 'r', '1 walked, 1 collected'],
    ['D..@...#', 'x', '0 dropped'],
    ['DJ.J@..#', 'l', '5 walked, 5 pushed, 5 lit, 5 lit'],
    ['DS.J@..#', 'l', '5 walked, 5 pushed, 5 annihilated'],
    ['DS@.B..#', 'xrr', '2 walked, 2 consumed, 20 exploded, 20 turned'],
    ['D$@B...#', 'xr', '1 walked, 1 consumed, 20 exploded, 20 destroyed, 20 killed'],
    ['DJJ..@B#', 'rlllll', '35 walked'],
    ['DJJ..@B#', 'rllllll', '36 walked, 36 escaped'],
  ])('%s after %s: %s', (row, letters, expected) => {
    expect(story(lastStep(room(corridor(row)), letters))).toBe(expected);
  });

  test('a timeout cuts a push short', () => {
    expect(story(lastStep(room(corridor('D..@$..#'), { timeLimit: 3 }), 'r'))).toBe('3 timeout');
  });

  test('a move stalls against what a blast has put in its way', () => {
    const setup = room(corridor('DJJ.$@.#'), {}, { crate: { becomes: 'inner-wall', seconds: 6 } });
    expect(story(lastStep(setup, 'l'))).toMatch(/5 turned, 6 stalled$/);
  });

  test('a chain numbers its waves, and a death names its blast', () => {
    const { events } = lastStep(room(corridor('D@OOO..#'), {}, { donut: { fuse: 5 } }), 'xurrrr');
    expect(events.filter((event) => event.type === 'exploded').map((event) => event.wave)).toEqual([
      0, 1, 2, 3,
    ]);
    const death = lastStep(room(corridor('D@OOO..#'), {}, { donut: { fuse: 3 } }), 'xurr').events.at(-1);
    expect(death).toMatchObject({
      type: 'killed',
      by: { cell: { x: 4, y: 3 }, item: { kind: { id: 'donut' } } },
    });
  });

  test('an item keeps its id when pushed and lit', () => {
    const setup = room(corridor('DJ.J@..#'));
    const { id } = start(setup).game.grid[2][3];
    expect(lastStep(setup, 'l').game.grid[2][2]).toMatchObject({ id, explodesAt: 10 });
  });
});

describe('refusals', () => {
  test.each([
    ['D@.....#', 'l', { reason: 'blocked', kind: { id: 'door' } }],
    ['D@$B...#', 'r', { reason: 'jammed', kind: { id: 'crate' }, behind: { id: 'beer' } }],
    ['D@.....#', 'xx', { reason: 'cell-taken' }],
    ['D@.....#', 'xrxrxrxrxrx', { reason: 'no-donuts' }],
    ['D@B....#', 'xrr', { reason: 'game-over' }],
  ])('%s after %s', (row, letters, refusal) => {
    expect(lastStep(room(corridor(row)), letters)).toMatchObject({ ok: false, refusal });
  });

  test('nothing is pushed off the grid', () => {
    const setup = room(corridor('DJJ..@B#'), {}, { door: { becomes: 'crate', durability: 1 } });
    expect(lastStep(setup, 'rllllll').refusal).toMatchObject({ reason: 'jammed', behind: null });
  });
});
