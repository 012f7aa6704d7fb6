import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { App } from '../app/App.tsx';
import { go } from '@critical-mass/ui/route.ts';

// There is no worker here, which is also how a crashed solver looks.
vi.stubGlobal('Worker', undefined);

async function openNewRoom() {
  act(() => go('#/edit'));
  render(<App />);
  await screen.findByRole('application', { name: 'Room' }, { timeout: 30_000 });
  return userEvent.setup();
}

test('a new room is 20 × 20, with Homer and a door at (1,10)', async () => {
  const user = await openNewRoom();
  await user.keyboard('{Control>}{ArrowLeft}{ArrowLeft}{/Control}');
  expect(screen.getByTestId('announcer').textContent).toBe('Door at 1, 10.');
  await user.keyboard(`{Control>}${'{ArrowRight}{ArrowDown}'.repeat(5)}{/Control}`);
  expect(screen.getByTestId('announcer').textContent).toBe('Outer wall at 20, 20.');
});

test('a gesture that would remove Homer says why it did not', async () => {
  const user = await openNewRoom();
  await user.keyboard('{Delete}');
  expect(screen.getByTestId('announcer').textContent).toBe(
    'Homer stays. The Move tool shifts him. Homer at 10, 10.',
  );
  expect(screen.getByRole('button', { name: 'Undo' }).getAttribute('aria-disabled')).toBe('true');
});

test('typing in a field is one step of history, and its letters are not shortcuts', async () => {
  const user = await openNewRoom();
  await user.type(screen.getByLabelText('Room title'), 'test 1');
  const tools = within(screen.getByRole('group', { name: 'Tools' }));
  expect(tools.getByRole('button', { pressed: true }).getAttribute('aria-label')).toBe('Move');
  await user.click(screen.getByRole('button', { name: 'Undo' }));
  expect(screen.getByLabelText('Room title').value).toBe('');
});

test('when the solver fails, the editor says so and offers the draft', async () => {
  const user = await openNewRoom();
  await user.click(
    await screen.findByRole('button', { name: 'The solver stopped unexpectedly' }, { timeout: 30_000 }),
  );
  const panel = within(screen.getByRole('tabpanel'));
  expect(panel.getAllByRole('button').map((button) => button.textContent)).toEqual([
    'Try again',
    'Save as a file',
  ]);
});
