import { freeCells, outcomeOf } from '../src/programs/tic-tac-toe/board.ts';
import { newGame, play } from '../src/programs/tic-tac-toe/game.ts';
import {
  button,
  expect,
  expectAccessibleNow,
  openProgram,
  PHONE,
  readout,
  status,
  test,
} from './testing/program.ts';

const square = (page, cell) => page.getByRole('gridcell').nth(cell);
const heading = (page, name) => page.getByRole('heading', { name });

/** Moves that bring a game to the wanted end. */
function movesTo(wanted, game) {
  const outcome = outcomeOf(game.board);
  if (outcome) return outcome === wanted ? [] : undefined;
  for (const cell of freeCells(game.board)) {
    const rest = movesTo(wanted, play(game, cell));
    if (rest) return [cell, ...rest];
  }
  return undefined;
}

test('is won by keyboard and lost by mouse, and keeps the tally', async ({ page }) => {
  await openProgram(page, 'tic-tac-toe');
  await expectAccessibleNow(page);
  const [first, ...rest] = movesTo('win', newGame(1, 'random', 'x'));
  await page.keyboard.type(`${first + 1}${first + 1}`);
  await expect(status(page)).toHaveText(`Square ${first + 1} is taken. Choose another.`);
  for (const cell of rest) await page.keyboard.press(`${cell + 1}`);
  await expect(heading(page, 'You win!')).toBeVisible();
  await expect(page.locator('.ttt-lines path').first()).toBeAttached();
  await expectAccessibleNow(page);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(square(page, 4)).toBeFocused();
  for (const cell of movesTo('loss', newGame(2, 'random', 'x'))) await square(page, cell).click();
  await expect(heading(page, 'The computer wins.')).toBeVisible();
  await expect(page.locator('.readouts dd')).toHaveText(['1', '0', '1']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('is drawn by touch against the perfect opponent, who starts', async ({ page }) => {
    await openProgram(page, 'tic-tac-toe');
    await page.getByRole('radio', { name: 'Perfect' }).tap();
    await page.getByRole('radio', { name: 'Computer' }).tap();
    await expect(page.getByRole('gridcell', { name: 'nought' })).toHaveCount(1);
    for (const cell of movesTo('draw', newGame(3, 'perfect', 'o'))) await square(page, cell).tap();
    await expect(heading(page, 'A draw.')).toBeVisible();
    await expect(readout(page, 'Draws')).toHaveText('1');
    await button(page, 'Clear the tally').tap();
    await expect(readout(page, 'Draws')).toHaveText('0');
  });
});
