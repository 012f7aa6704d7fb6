import {
  DIRECTIONS,
  distance,
  findCells,
  glyphAt,
  neighbour,
  STANDARD_KINDS,
  STANDARD_RULES,
} from '@critical-mass/core';
import { lint, makeCompactJson, parOf, single } from '@critical-mass/level';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, generate, MAX_SEED } from '../index.ts';

const SEEDS = [0, 1, 2, 3, 4, 20261225, 2 ** 32, MAX_SEED];
const DOOR = { x: 1, y: 10 };

const made = new Map();
function roomsOf(difficulty) {
  if (!made.has(difficulty))
    made.set(
      difficulty,
      SEEDS.map((seed) => generate(seed, difficulty)),
    );
  return made.get(difficulty);
}

const count = ({ rows }, glyph) => findCells(rows, (each) => each === glyph).length;

/** Every cell that Homer or a piece could get to while all the walls stand. */
function insideWalls({ rows }) {
  const cells = new Map(
    findCells(rows, (glyph) => glyph === '@').map((cell) => [`${cell.x},${cell.y}`, cell]),
  );
  for (const cell of cells.values()) {
    for (const next of DIRECTIONS.map((direction) => neighbour(cell, direction))) {
      if (!'#=D'.includes(glyphAt(rows, next))) cells.set(`${next.x},${next.y}`, next);
    }
  }
  return [...cells.values()];
}

describe.each(DIFFICULTIES)('%s rooms', { timeout: 60_000 }, (difficulty) => {
  test('are standard, titled, free of warnings and escaped by their solutions', () => {
    for (const level of roomsOf(difficulty)) {
      expect(level).toMatchObject({
        rules: STANDARD_RULES,
        kinds: STANDARD_KINDS,
        title: expect.stringMatching(/\w/),
      });
      expect(level.rows.map((row) => row.length)).toEqual(Array(20).fill(20));
      expect(findCells(level.rows, (glyph) => glyph === 'D')).toEqual([DOOR]);
      expect(lint(level)).toEqual([]);
      expect(parOf(level)).toBeGreaterThanOrEqual(100);
    }
  });

  test('differ from seed to seed', () => {
    expect(new Set(roomsOf(difficulty).map(({ rows }) => rows.join())).size).toBe(SEEDS.length);
  });

  // People share seeds. If this fails, undo the change: do not update the digest.
  test('are the same in every release', () => {
    const json = roomsOf(difficulty).map((level) => makeCompactJson(single(level)));
    expect(createHash('sha256').update(json.join()).digest('hex').slice(0, 16)).toBe(
      { easy: 'ec9f91e01d1f730c', medium: '71b988560a6d71d3', hard: 'b6785d929debbbff' }[difficulty],
    );
  });
});

describe('what an escape needs', { timeout: 60_000 }, () => {
  test('easy: no donut, and no blast but the one at the door', () => {
    for (const level of roomsOf('easy')) {
      expect(level.solution).not.toContain('x');
      expect(count(level, 'J')).toBe(2);
      expect(count(level, 'S')).toBeLessThan(2);
    }
  });

  test('medium: a turning, since neither kind has a critical mass', () => {
    for (const level of roomsOf('medium')) {
      expect(count(level, 'J')).toBeLessThan(2);
      expect(count(level, 'S')).toBeLessThan(3);
    }
  });

  test('hard: a wall blasted out of reach of the door, and a turning for the second blast', () => {
    for (const level of roomsOf('hard')) {
      const nearest = Math.min(...insideWalls(level).map((cell) => distance(cell, DOOR)));
      expect(nearest).toBeGreaterThan(2);
      expect(count(level, 'J')).toBeLessThan(4);
      expect(count(level, 'S')).toBeLessThan(3);
    }
  });
});

test.each([-1, 0.5, NaN, MAX_SEED + 1])('%d is not a seed', (seed) => {
  expect(() => generate(seed, 'easy')).toThrow(RangeError);
});
