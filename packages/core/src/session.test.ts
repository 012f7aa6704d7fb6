import { expect, test } from 'vitest';
import { commandsOf, openReplay, openSession, play, redo, restart, seek, undo } from './index.ts';
import { commands, room } from './testing/rooms.ts';

const setup = room('#######|#.....#|D@....#|#.....#|#######');
const after = (...steps) =>
  steps.reduce((session, letters) => play(session, commands(letters)).session, openSession(setup));

test('commands played together are undone and redone together', () => {
  const undone = undo(after('r', 'rru'));
  expect(commandsOf(undone)).toEqual(commands('r'));
  expect(commandsOf(redo(undone))).toEqual(commands('rrru'));
});

test('a refused command leaves history, and what can be redone, alone', () => {
  const session = undo(after('r'));
  const played = play(session, ['left']);
  expect(played.session).toBe(session);
  expect(played.refusal.reason).toBe('blocked');
});

test('a new move drops what was undone', () => {
  const { session } = play(undo(after('r')), ['up']);
  expect(redo(session)).toBe(session);
});

test('a restart can be undone, and begins a new attempt', () => {
  const restarted = restart(after('r', 'r'));
  expect(restarted.now.game.time).toBe(0);
  expect(restart(restarted)).toBe(restarted);
  expect(commandsOf(play(restarted, ['up']).session)).toEqual(['up']);
  expect(commandsOf(undo(restarted))).toEqual(commands('rr'));
});

test('a replay waits at second 0 and can be stepped through', () => {
  const session = openReplay(setup, commands('lrru'));
  expect(session.now.game.time).toBe(0);
  expect(commandsOf(redo(session))).toEqual(['right']);
  expect(commandsOf(seek(session, 99))).toEqual(commands('rru'));
});
