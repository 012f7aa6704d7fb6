import { PROGRAMS } from '../src/programs/list.ts';
import { button, expect, openProgram, test } from './testing/program.ts';

test.use({ viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true });

const WHOLE = { ratio: 0.99 };

for (const [id, board, main] of [
  ['billiards', 'canvas', 'Shoot'],
  ['castle-siege', 'canvas', 'Fire'],
  ['minesweeper', '[role=grid]', 'Hint'],
  ['snake', 'canvas', 'Go down'],
  ['battleship', '[role=grid]', 'Start the battle'],
  ['life', 'canvas', 'Reset'],
  ['lottery', 'canvas', 'Reset'],
  ['evacuation', 'canvas', 'Reset'],
  ['random-walk', 'canvas', 'Reset'],
]) {
  test(`on its side, a phone shows all of ${id} with its main button`, async ({ page }) => {
    await openProgram(page, id);
    await expect(page.locator(board)).toBeInViewport(WHOLE);
    await expect(button(page, main)).toBeInViewport(WHOLE);
  });
}

test('both fleets are in view during a battle', async ({ page }) => {
  await openProgram(page, 'battleship');
  await button(page, 'Place at random').tap();
  await button(page, 'Start the battle').tap();
  for (const side of ['.fleet-enemy', '.fleet-own']) await expect(page.locator(side)).toBeInViewport(WHOLE);
});

test('every control of every program is 44 px each way', async ({ page }) => {
  for (const [id] of PROGRAMS) {
    await page.goto('about:blank');
    await openProgram(page, id);
    const small = await page.locator('button, a, select, summary, input').evaluateAll((controls) =>
      controls
        .map((control) => control.closest('label') ?? control)
        .filter(
          ({ offsetWidth, offsetHeight }) => offsetWidth > 1 && Math.min(offsetWidth, offsetHeight) < 44,
        )
        .map(({ outerHTML }) => outerHTML),
    );
    expect(small, id).toEqual([]);
  }
});
