import { replay, start } from '@critical-mass/core';
import { lint, parOf, solutionOf } from '@critical-mass/level';
import { describe, expect, test } from 'vitest';
import { chapters } from './chapters.ts';
import { IDEAS } from './testing/ideas.ts';
import { gameWithout, storyOf, verdictOn } from './testing/proofs.ts';

const rooms = chapters().flatMap((chapter) => chapter.rooms);

describe.each(rooms)('$id', { timeout: 120_000 }, ({ id, level }) => {
  const { shows, needs } = IDEAS[id];

  test('its par escapes, and shows the idea', () => {
    const inOrder = new RegExp(`${shows.replaceAll(', ', '.*')}.*escaped$`);
    expect(storyOf(level).join(', ')).toMatch(inOrder);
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

  test('it has no warning that is not meant', () => {
    expect(lint(level).map(({ code }) => code)).toEqual(id === 'take-it-back' ? ['lit-at-start'] : []);
  });

  if (level.rows.length < 20) {
    test('its par is optimal', () => {
      expect(verdictOn(start(level).game, level)).toMatchObject({ time: parOf(level), optimal: true });
    });
  }

  test.each(needs)('there is no escape with %j', (removal) => {
    expect(verdictOn(gameWithout(level, removal)).verdict).toBe('unsolvable');
  });
});
