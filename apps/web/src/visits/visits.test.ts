import { commandsIn, contentKey, load } from '@critical-mass/level';
import { Player } from '@critical-mass/player/player.ts';
import { expect, test } from 'vitest';
import { ranked, recordEscapes, runs } from '../scores/runs.ts';
import { carryRuns } from './carry-runs.ts';
import { listVisits, noteVisit } from './visits.ts';

const ROWS = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
const room = (title, lastRow = ROWS[3], timeLimit = 600) => ({
  title,
  rows: ROWS.with(3, lastRow),
  rules: { timeLimit },
});
const [A, B, C] = [room('A', '#$....#'), room('B', '#.$...#'), room('C', '#..$..#')];
const packOf = (levels, fields) => load(JSON.stringify({ title: 'Pack', levels, ...fields })).content;
const revised = ({ rooms }) => rooms.filter(({ former }) => former.length > 0).map(({ title }) => title);

test.each([
  ['its id', { id: 'p' }, [room('X')], { id: 'p', title: 'New' }, 1],
  ['its title and one room', {}, [A, room('X')], {}, 1],
  ['its title and those of its rooms', {}, ['A', 'B', 'C'].map((title) => room(title)), {}, 1],
  ['more than its title', {}, [room('A'), room('X')], {}, 2],
  ['most of its rooms', {}, [A, B, room('X')], { title: 'New' }, 1],
  ['no title, if the ids differ', { id: 'p' }, [A, B, C], { id: 'q' }, 2],
  ['nothing else', {}, [A, room('X')], { title: 'New' }, 2],
])('a pack is known again by %s', (_, first, levels, second, count) => {
  noteVisit(packOf([A, B, C], first), '#/a');
  noteVisit(packOf(levels, second), '#/b');
  expect(listVisits()).toHaveLength(count);
});

test.each([
  ['moved', [C, A, B], []],
  ['renamed', [{ ...A, title: 'Z' }, B, C], []],
  ['added', [A, room('New'), B, C], []],
  ['changed and moved', [room('C'), A, B], ['C']],
])('rooms that were %s: revised %#', (_, levels, titles) => {
  noteVisit(packOf([A, B, C]), '#/a');
  noteVisit(packOf(levels), '#/b');
  expect(revised(noteVisit(packOf(levels), '#/b'))).toEqual(titles);
});

test.each([
  ['still escapes counts, once', ROWS, 1, 601],
  ['no longer escapes does not', ROWS.with(1, '#...#.#'), 0, 602],
])('an old run that %s', async (_, rows, count, timeLimit) => {
  const old = packOf([room('A', '#$....#', timeLimit)]);
  noteVisit(old, '#/a');
  const player = new Player(old.levels[0]);
  const stop = recordEscapes(player);
  player.play(commandsIn('lrurlrd5l'));
  stop();
  const pack = packOf([{ title: 'A', rows, rules: { timeLimit } }]);
  for (const address of ['#/b', '#/b']) await carryRuns(noteVisit(pack, address), pack.levels);
  const byRoom = ranked((await runs.list()).records);
  expect(byRoom.get(contentKey(pack.levels[0])) ?? []).toHaveLength(count);
  expect(byRoom.get(contentKey(old.levels[0]))).toHaveLength(1);
});
