import { findItems, replay, start } from '@critical-mass/core';
import { eventsOf, ideaOf, lint, parOf, solutionOf } from '@critical-mass/level';
import { deadCells } from '@critical-mass/solver';
import { checkNeeds, localOracle, rateRoom, weighPieces, workClock } from '@critical-mass/solver/analysis';
import { describe, expect, test } from 'vitest';
import { chapters } from './chapters.ts';

/** Of the work clock. A proof ends the search long before. */
const PROOF_SECONDS = 60;

const rooms = chapters().flatMap((chapter) => chapter.rooms);
const middle = new Set(
  chapters()
    .slice(5, -1)
    .flatMap((chapter) => chapter.rooms.map(({ id }) => id)),
);
const goOn = () => Promise.resolve();
const oracle = localOracle(goOn, workClock());

async function needsOf(level, events, seconds) {
  const needs = await checkNeeds(oracle, { setup: level, events, seconds });
  return Object.values(needs).map(({ needed }) => needed);
}

describe.each(rooms)('$id', { timeout: 120_000 }, ({ id, level }) => {
  const idea = ideaOf(level);

  test('its par escapes and shows the idea, and it has no warning that is not meant', () => {
    expect(idea).not.toEqual([]);
    expect(parOf(level)).not.toBeNull();
    expect(lint(level).map(({ code }) => code)).toEqual(id === 'take-it-back' ? ['lit-at-start'] : []);
  });

  test('every donut that its par drops matters', () => {
    const par = solutionOf(level);
    const isIdle = (command: string, index: number) => {
      if (command !== 'drop') return false;
      const { status, time } = replay(start(level).game, par.toSpliced(index, 1));
      return status === 'escaped' && time === parOf(level);
    };
    expect(par.findIndex(isIdle)).toBe(-1);
  });

  test('the piece that blows the door never stands on a dead cell', () => {
    const { game } = start(level);
    const events = [...eventsOf(game, solutionOf(level))];
    const { by } = events.find(({ type, item }) => type === 'destroyed' && item.kind.id === 'door');
    const pushes = events.filter(({ type, item }) => type === 'pushed' && item.id === by.item.id);
    const [{ cell }] = findItems(game, (item) => item.id === by.item.id);
    for (const stood of [cell, ...pushes.map(({ to }) => to)])
      expect(deadCells(game)).not.toContainEqual(stood);
  });

  if (level.rows.length < 20) {
    test('its par is optimal, and in the middle chapters every piece matters', async () => {
      const verdict = await oracle.ask({
        setup: level,
        known: solutionOf(level),
        seconds: PROOF_SECONDS,
        megabytes: 128,
      });
      expect(verdict).toMatchObject({ time: parOf(level), optimal: true });
      // The lessons were released with some scenery, and keep their layouts.
      const pieces = middle.has(id)
        ? await weighPieces(oracle, { setup: level, verdict, seconds: PROOF_SECONDS })
        : [];
      expect(pieces.filter(({ matters }) => !matters)).toEqual([]);
    });

    test('its idea is proved needed', async () => {
      expect(await needsOf(level, idea, PROOF_SECONDS)).toEqual(idea.map(() => true));
    });
  } else {
    test('no way round its idea is found', async () => {
      expect(await needsOf(level, idea, 0.3)).not.toContain(false);
    });
  }
});

test('the difficulty rises from chapter to chapter, with no cliff', { timeout: 120_000 }, async () => {
  const means = [];
  for (const chapter of chapters()) {
    const ratings = await Promise.all(
      chapter.rooms.map(({ level }) => rateRoom(level, solutionOf(level), goOn)),
    );
    means.push(ratings.reduce((sum, { difficulty }) => sum + difficulty, 0) / ratings.length);
  }
  expect(means).toEqual(means.toSorted((a, b) => a - b));
  expect(Math.max(...means.slice(1).map((mean, index) => mean - means[index]))).toBeLessThan(2);
  expect(means.at(-1) - means[0]).toBeGreaterThan(5);
});
