import { commandsOf } from '@critical-mass/core';
import { readLevel } from '@critical-mass/level';
import { Coach } from '@critical-mass/player/coach/coach.ts';
import { Player } from '@critical-mass/player/player.ts';
import { PlayerView } from '@critical-mass/player/PlayerView.tsx';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { countingSolver } from '../testing/counting-solver.ts';

const { level } = readLevel({ rows: ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'] });

test('each of two players on one page takes only the keys pressed in it', async () => {
  const players = [new Player(level), new Player(level)];
  const coachOf = (player) => new Coach(player, () => Promise.resolve(countingSolver(10)));
  render(players.map((player, index) => <PlayerView key={index} player={player} coach={coachOf(player)} />));
  const rooms = screen.getAllByRole('application');
  await userEvent.keyboard('{ArrowRight}');
  rooms[1].focus();
  await userEvent.keyboard('{ArrowUp}');
  rooms[0].focus();
  await userEvent.keyboard('{ArrowDown}');
  expect(players.map(({ session }) => commandsOf(session))).toEqual([['down'], ['up']]);
});
