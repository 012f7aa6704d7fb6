import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { App } from '../app/App.tsx';
import { go } from '@critical-mass/ui/route.ts';
import { actionOfKey } from '@critical-mass/player/input/keyboard.ts';

const rows = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
const CODES = { u: 'KeyW', d: 'KeyS', l: 'KeyA', r: 'KeyD', x: 'Space' };

function open(level) {
  act(() => go(`#/play?json=${encodeURIComponent(JSON.stringify(level))}`));
  render(<App />);
}
const press = (moves) =>
  [...moves].forEach((move) => fireEvent.keyDown(window, { code: CODES[move], key: '' }));
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const clock = () => screen.getByTestId('clock').textContent;
const countdowns = () => [...document.querySelectorAll('.countdown')].map((badge) => badge.textContent);

test('the clock, the donuts and each countdown follow the moves', () => {
  open({ rows });
  press('lrxu');
  expect([clock(), screen.getByTestId('donuts').textContent]).toEqual(['16:00:07', '4']);
  expect(countdowns()).toEqual(['3', '3', '19']);
});

test('undo, redo and restart', () => {
  open({ rows });
  press('lr');
  click('Undo');
  expect(clock()).toBe('16:00:05');
  click('Redo');
  expect(clock()).toBe('16:00:06');
  click('Restart');
  expect(clock()).toBe('16:00:00');
  click('Undo');
  expect(clock()).toBe('16:00:06');
});

test.each([
  ['lrurlrdlllll', {}, 'Escaped in 16 s.'],
  ['lududu', {}, 'Homer was killed at 10 s by the marked blast of Jupiter. The mark is at 3, 3.'],
  ['l', { timeLimit: 2 }, 'Time ran out after 2 s.'],
])('the end after %s', (moves, rules, expected) => {
  open({ rows, rules });
  press(moves);
  expect(screen.getByRole('alert').textContent).toContain(expected);
});

test('a bad link names the cause and the place', async () => {
  open({ rows: rows.with(1, '#..?..#') });
  const alert = await screen.findByRole('alert', {}, { timeout: 30_000 });
  expect(alert.textContent).toMatch(/glyph "\?".*row 2, column 4/);
});

test.each([
  [{ code: 'KeyW', key: 'z' }, 'up'],
  [{ code: 'KeyW', key: 'z', ctrlKey: true }, 'undo'],
  [{ code: 'KeyY', key: 'z' }, 'undo'],
  [{ code: 'KeyZ', key: 'я', ctrlKey: true }, 'undo'],
  [{ code: 'KeyZ', key: 'Z', metaKey: true, shiftKey: true }, 'redo'],
  [{ code: 'KeyD', key: 'd', metaKey: true }, undefined],
  [{ code: 'ArrowLeft', key: 'ArrowLeft', altKey: true }, undefined],
])('the key %j means %s', (press, action) => {
  expect(actionOfKey(press)).toBe(action);
});
