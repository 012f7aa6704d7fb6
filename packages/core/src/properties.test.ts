import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attemptOf,
  findCells,
  fusesOf,
  glyphAt,
  openSession,
  play,
  redo,
  replay,
  snapshot,
  start,
  undo,
} from './index.ts';
import { playLiterally } from './testing/literal-rules.ts';
import { anyCommands, anySetup } from './testing/rooms.ts';

const forAnyGame = (check, numRuns = 200) =>
  fc.assert(fc.property(anySetup(), anyCommands, check), { numRuns });

const playEach = (setup, commands) =>
  commands.reduce((session, command) => play(session, [command]).session, openSession(setup));

const gamesOf = (setup, commands) => attemptOf(playEach(setup, commands)).map((frame) => frame.game);

test('the engine agrees with a second-by-second reading of the rules', () => {
  forAnyGame((setup, commands) => {
    expect(snapshot(replay(start(setup).game, commands))).toEqual(playLiterally(setup, commands));
  }, 3000);
});

test('so it does with blasts wide enough to take the other path', () => {
  forAnyGame((setup, commands) => {
    const kinds = setup.kinds.map((kind) => ({ ...kind, strength: kind.strength && kind.strength + 3 }));
    const wide = { ...setup, kinds, rules: { ...setup.rules, homerDurability: 9 } };
    expect(snapshot(replay(start(wide).game, commands))).toEqual(playLiterally(wide, commands));
  });
});

test('the same commands give the same state, and leave the first state alone', () => {
  forAnyGame((setup, commands) => {
    const { game } = start(setup);
    expect(replay(game, commands)).toEqual(replay(game, commands));
    expect(game).toEqual(start(setup).game);
  });
});

test('undo and redo are exact', () => {
  forAnyGame((setup, commands) => {
    let session = openSession(setup);
    const seen = [snapshot(session.now.game)];
    for (const command of commands) {
      const played = play(session, [command]);
      session = played.session;
      if (!played.refusal) seen.push(snapshot(session.now.game));
    }
    for (const expected of seen.toReversed()) {
      expect(snapshot(session.now.game)).toEqual(expected);
      session = undo(session);
    }
    for (const expected of seen) {
      expect(snapshot(session.now.game)).toEqual(expected);
      session = redo(session);
    }
  });
});

test('the clock never falls, and never passes the limit', () => {
  forAnyGame((setup, commands) => {
    const frames = attemptOf(playEach(setup, commands));
    const times = frames.flatMap(({ events, game }) => [...events.map((event) => event.time), game.time]);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.at(-1)).toBeLessThanOrEqual(setup.rules.timeLimit);
  });
});

test('outer walls never change', () => {
  forAnyGame((setup, commands) => {
    const walls = findCells(setup.rows, (glyph) => glyph === '#');
    for (const game of gamesOf(setup, commands)) {
      const { rows } = snapshot(game);
      expect(walls.filter((cell) => glyphAt(rows, cell) !== '#')).toEqual([]);
    }
  });
});

test('item ids are unique, and nextBlast is the earliest fuse', () => {
  forAnyGame((setup, commands) => {
    for (const game of gamesOf(setup, commands)) {
      const ids = game.grid.flat().flatMap((item) => (item ? [item.id] : []));
      expect(new Set(ids).size).toBe(ids.length);
      expect(game.nextBlast).toBe(Math.min(...fusesOf(game).map((fuse) => fuse.at)));
    }
  });
});
