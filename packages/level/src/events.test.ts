import { expect, test } from 'vitest';
import { makeEvent, parseEvent } from './events.ts';
import { readLevel } from './read-level.ts';

const { level } = readLevel({
  rows: ['#######', '#..p..#', 'DJ.J@.#', '#.....#', '#######'],
  kinds: { pluto: { glyph: 'p', touch: 'push' } },
});

test.each([
  ['dropped', { verb: 'dropped' }],
  ['turned:saturn', { verb: 'turned', kind: 'saturn' }],
  ['pushed:pluto', { verb: 'pushed', kind: 'pluto' }],
  ['pushed@4,2', { verb: 'pushed', cell: { x: 4, y: 2 } }],
  ['destroyed@1,3', { verb: 'destroyed', cell: { x: 1, y: 3 } }],
])('%s is read, and written back', (text, event) => {
  expect(parseEvent(text, level)).toEqual({ ok: true, event });
  expect(makeEvent(event)).toBe(text);
});

test('a cell may be written as the app shows it', () => {
  expect(parseEvent('pushed@(4,2)', level).event).toEqual({ verb: 'pushed', cell: { x: 4, y: 2 } });
});

test.each([
  ['kicked:crate', { code: 'unknown-verb', verb: 'kicked' }],
  ['walked', { code: 'unknown-verb', verb: 'walked' }],
  ['pushed:constructor', { code: 'unknown-kind', id: 'constructor' }],
  ['pushed@2,4', { code: 'empty-cell', cell: { x: 2, y: 4 } }],
  ['pushed@5,3', { code: 'empty-cell', cell: { x: 5, y: 3 } }],
  ['pushed@0,3', { code: 'empty-cell', cell: { x: 0, y: 3 } }],
  ['pushed@8,2', { code: 'empty-cell', cell: { x: 8, y: 2 } }],
  ...['', 'pushed:', ':crate', 'pushed@4', 'pushed@-1,2', 'pushed:jupiter@2,3'].map((found) => [
    found,
    { code: 'not-an-event', found },
  ]),
])('"%s" is refused', (text, problem) => {
  expect(parseEvent(text, level)).toEqual({ ok: false, problem: { ...problem, place: {} } });
});
