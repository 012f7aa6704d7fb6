import { chapters } from '@critical-mass/campaign/chapters';
import { commandsOf } from '@critical-mass/core';
import { contentKey, load, makeMoves, parseMoves, readLevel } from '@critical-mass/level';
import { readLocal, writeLocal } from '@critical-mass/storage/local.ts';
import { retryUnsaved } from '@critical-mass/storage/unsaved.ts';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { historyOf, joinHistories, playerOf } from '../play/game-history.ts';
import { Player } from '@critical-mass/player/player.ts';
import { keepGame, resumeGame } from '../play/saved-games.ts';
import { GameList } from './GameList.tsx';
import { bringBack, dropOldRemovals, listGames, removeGame } from './games.ts';
import { useGames } from './useGames.ts';

const rows = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
const room = (number, title = `Room ${number}`) =>
  readLevel({ title, rows, rules: { timeLimit: 100 + number } }).level;

vi.mock('../random/generate-room.ts', () => ({ generateRoom: async ({ seed }) => room(seed % 100) }));

function openGame(level, address = '#/play?z=x', caption = undefined) {
  // Not by Back, which would find the last ending as it was left.
  history.replaceState(null, '');
  const player = resumeGame(level);
  const close = keepGame(player, address, caption);
  const play = (moves) => {
    for (const command of parseMoves(moves).commands) player.play([command]);
    window.dispatchEvent(new Event('pagehide'));
  };
  return { player, play, close };
}

function leaveGame(level, moves, ...place) {
  const game = openGame(level, ...place);
  game.play(moves);
  game.close();
}

const Home = () => <GameList games={useGames()} />;
const stepsOf = (level) => readLocal(`game.${contentKey(level)}`)?.steps;
const addressOf = (name) => screen.getByRole('link', { name }).getAttribute('href');

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  dropOldRemovals();
  vi.useRealTimers();
});

test('no game is evicted, and only unfinished ones are listed', () => {
  for (let number = 0; number < 40; number++) leaveGame(room(number), 'u');
  leaveGame(room(0), 'dlrurlrdlllll');
  leaveGame(room(50), '');
  render(<Home />);
  expect(screen.getAllByRole('listitem')).toHaveLength(6);
  fireEvent.click(screen.getByRole('button', { name: 'Show all 39' }));
  expect(screen.getAllByRole('link')).toHaveLength(39);
});

test.each([
  ['#/random?seed=20261224&difficulty=medium', undefined, 'Daily room · 24 Dec 2026 · Classic'],
  ['#/daily?date=2026-12-24&style=puzzle', undefined, 'Daily room · 24 Dec 2026'],
  ['#/random?seed=7&difficulty=hard', undefined, 'Random room · Hard · Classic'],
  ['#/random?seed=7&difficulty=hard&style=puzzle', undefined, 'Random room · Hard'],
  ['#/play?opened=key&room=2', '2/5 · My pack', '2/5 · My pack'],
])('the game at %s says where it is from', (address, caption, source) => {
  leaveGame(room(1), 'u', address, caption);
  render(<Home />);
  expect([addressOf('Room 1'), screen.getByText(source).tagName]).toEqual([address, 'P']);
});

test.each([
  [`#/play?z=${'x'.repeat(1_000_000)}&room=2`, 'Room 1'],
  ['#/play?url=gone.json', 'Open the room on its own'],
])('game %# can be continued without what it came from', (address, name) => {
  leaveGame(room(1), 'u', address);
  render(<Home />);
  expect(load(addressOf(name)).content.levels).toEqual([room(1)]);
  expect(JSON.stringify(readLocal(`game.${contentKey(room(1))}`)).length).toBeLessThan(1000);
});

test('each removal has its own Undo', () => {
  for (const number of [1, 2]) leaveGame(room(number), 'u');
  render(<Home />);
  const buttons = [1, 2].map((number) =>
    screen.getByRole('button', { name: `Remove the game: Room ${number}` }),
  );
  for (const button of buttons) fireEvent.click(button);
  expect([stepsOf(room(1)), stepsOf(room(2))]).toEqual([undefined, undefined]);
  fireEvent.click(buttons[0]);
  expect([stepsOf(room(1)), stepsOf(room(2))]).toEqual(['u', undefined]);
});

test('a late Undo keeps the game played since, even while that goes on', () => {
  leaveGame(room(1), 'ur');
  removeGame(contentKey(room(1)));
  const since = openGame(room(1));
  since.play('d');
  bringBack(listGames().find((game) => game.isRemoved));
  expect(stepsOf(room(1))).toBe('u r ! d');
  since.play('l');
  since.close();
  expect(stepsOf(room(1))).toMatch(/^u r ! .*d l$/);
});

test('an escape in one tab leaves another tab’s game', () => {
  const first = openGame(room(1));
  leaveGame(room(1), 'ur');
  first.play('lrurlrdlllll');
  first.close();
  expect(stepsOf(room(1))).toBe('u r');
});

test('joined games resume in the later one’s position, with the earlier one whole', () => {
  const deeds = fc.array(fc.constantFrom('up', 'down', 'right', 'restart', 'undo'), { maxLength: 8 });
  const after = (story) => {
    const player = new Player(room(1));
    for (const deed of story) {
      if (deed in player) player[deed]();
      else player.play([deed]);
    }
    return player;
  };
  const line = ({ session }) => makeMoves(commandsOf(session));
  fc.assert(
    fc.property(deeds, deeds, (first, second) => {
      const [earlier, later] = [after(first), after(second)];
      const joined = joinHistories(historyOf(earlier), historyOf(later));
      const resumed = playerOf(room(1), joined);
      expect([line(resumed), resumed.session.now.depth]).toEqual([line(later), joined.position]);
      expect(historyOf(resumed).steps.startsWith(historyOf(earlier).steps)).toBe(true);
    }),
  );
});

test('a game that storage refused is shown as not saved, until it is', async () => {
  leaveGame(room(1), 'u');
  const real = localStorage;
  vi.stubGlobal('localStorage', {
    getItem: (key) => real.getItem(key),
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    },
  });
  leaveGame(room(1), 'r');
  render(<Home />);
  expect(screen.getByRole('listitem').textContent).toContain('Not saved');
  vi.unstubAllGlobals();
  await act(retryUnsaved);
  expect(screen.getByRole('listitem').textContent).not.toContain('Not saved');
  expect(stepsOf(room(1))).toBe('u r');
});

test('the first release’s games are given their rooms, and keep their moves', async () => {
  const [{ id, level: shipped }] = chapters()[0].rooms;
  const old = {
    version: 1,
    steps: 'u',
    position: 1,
    isHinted: false,
    updatedAt: +new Date(2026, 11, 25, 0, 5),
  };
  const levels = [shipped, room(24, 'Daily'), room(60), room(70), room(80)];
  for (const level of levels) writeLocal(`game.${contentKey(level)}`, old);
  const hash = '#/play?url=room.json';
  writeLocal('last-game', { version: 1, key: contentKey(room(70)), title: 'Fetched', hash });
  render(<Home />);
  await waitFor(() => expect(screen.getAllByText('Open its link again to continue.')).toHaveLength(2), {
    timeout: 30_000,
  });
  expect([shipped.title, 'Room 24', 'Fetched'].map(addressOf)).toEqual([
    `#/campaign?room=${id}`,
    '#/random?seed=20261224&difficulty=medium',
    hash,
  ]);
  for (const level of levels) expect(readLocal(`game.${contentKey(level)}`)).toMatchObject(old);
});
