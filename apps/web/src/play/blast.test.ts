import {
  cellsWithin,
  distance,
  findCells,
  openSession,
  play,
  redo,
  restart,
  seek,
  undo,
} from '@critical-mass/core';
import { parseMoves, readLevel } from '@critical-mass/level';
import { beatsOf, blastsIn } from '@critical-mass/player/blast/beats.ts';
import { outlineOf } from '@critical-mass/player/blast/outline.ts';
import { cellsReached, depthsOf } from '@critical-mass/player/blast/reach.ts';
import { scorchAt } from '@critical-mass/player/blast/scorch.ts';
import { rowsAt } from '@critical-mass/player/blast/standing.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const ROOM = { width: 13, height: 9 };
const EVERY_CELL = cellsWithin(ROOM, { x: 1, y: 1 }, 99);
const anyCell = fc.constantFrom(...EVERY_CELL);

test('blasts reach exactly the cells within their strength', () => {
  const anyBlast = fc.record({ cell: anyCell, strength: fc.constantFrom(1, 1, 2, 3, 7, 99) });
  fc.assert(
    fc.property(fc.array(anyBlast, { maxLength: 4 }), (blasts) => {
      const hit = EVERY_CELL.filter((cell) =>
        blasts.some((blast) => distance(blast.cell, cell) <= blast.strength),
      );
      expect(cellsReached(ROOM, depthsOf(ROOM, blasts))).toEqual(hit);
    }),
  );
});

/** By the winding of the path's points, control points included, round the middle of the cell. */
function encloses(path, { x, y }) {
  const windings = path.split('z').flatMap((loop) => {
    const points = [...loop.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, across, down]) => [+across, +down]);
    return points.map(([across, from], index) => {
      const [, to] = points[(index + 1) % points.length];
      return across > x - 0.5 ? +(to > y - 0.5) - +(from > y - 0.5) : 0;
    });
  });
  return windings.reduce((sum, each) => sum + each, 0) !== 0;
}

test('an outline holds exactly its cells, with holes and islands', () => {
  fc.assert(
    fc.property(fc.subarray(EVERY_CELL), (cells) => {
      const path = outlineOf(cells);
      expect(EVERY_CELL.filter((cell) => encloses(path, cell))).toEqual(cells);
    }),
  );
});

const ROWS = ['#########', '#.......#', 'D.@OO$..#', '#.......#', '#.......#', '#########'];

function after(moves, rows = ROWS) {
  const { level } = readLevel({ rows, kinds: { donut: { fuse: 2 } } });
  return parseMoves(moves).commands.reduce(
    (session, move) => play(session, [move]).session,
    openSession(level),
  );
}

function scorched({ now }, beats) {
  const spriteAt = scorchAt(now, beats);
  return findCells(ROWS, () => true).filter((cell) => spriteAt?.(cell)).length;
}

test('scorch marks add up, and follow undo, redo, scrubbing and restart', () => {
  const session = after('xddxrr');
  const count = (...sessions) => sessions.map((each) => scorched(each));
  expect(count(session, undo(session), seek(session, -4), redo(undo(session)))).toEqual([15, 11, 0, 15]);
  const restarted = restart(session);
  expect(count(restarted, play(restarted, ['up']).session, undo(restarted))).toEqual([0, 0, 15]);
});

test('a move without a blast gives the board nothing to repaint', () => {
  const { now } = after('xddr');
  expect(scorchAt(now)).toBeDefined();
  expect(scorchAt(now)).toBe(scorchAt(now.previous));
});

test('a chain takes its pieces and leaves its marks beat by beat', () => {
  const session = after('xdd');
  const beats = [0, 1, 2, Infinity];
  const rows = ROWS.with(2, 'D.......#');
  expect(beats.map((each) => scorched(session, each))).toEqual([0, 5, 8, 11]);
  expect(beats.map((each) => rowsAt(rows, session.now.events, each)[2])).toEqual([
    'D.OOO$..#',
    'D..OO$..#',
    'D...O$..#',
    'D.......#',
  ]);
});

test('a long chain fills twelve beats, in order', () => {
  const row = (start, rest) => `${start.padEnd(63, rest)}#`;
  const { events } = after('xdd', [
    row('#', '#'),
    row('D@', 'O'),
    row('#', '.'),
    row('#', '.'),
    row('#', '#'),
  ]).now;
  const beats = blastsIn(events).map(beatsOf(events).beatOf);
  expect(beats).toHaveLength(62);
  expect([...new Set(beats)]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});
