import { button, cellPoint, expect, linkTo } from './app.ts';

export const EMPTY = '#########|#.......#|#.......#|D...@...#|#.......#|#.......#|#########';

/** Exact, or it would also find the room in play, which stays on screen for a moment after Back. */
export const stage = (page) => page.getByRole('application', { name: 'Room', exact: true });

export async function openEditor(page, drawing = EMPTY, fields = {}) {
  await page.goto(linkTo({ rows: drawing.split('|'), ...fields }, 'edit'));
  await expect(page).toHaveURL(/#\/edit\?room=/);
  await expect(stage(page)).toBeFocused();
}

export const storedRecords = (page, store = 'rooms') =>
  page.evaluate(async (name) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('critical-mass'));
    const records = await result(database.transaction(name).objectStore(name).getAll());
    database.close();
    return records;
  }, store);

/** The open room as it is in storage, so that each check of an edit also checks the autosave. */
export async function storedLevel(page) {
  const id = /room=([^&]*)/.exec(page.url())?.[1];
  return (await storedRecords(page)).find((record) => record.id === id)?.level;
}

export const expectRoom = (page, drawing) =>
  expect.poll(async () => (await storedLevel(page))?.rows).toEqual(drawing.split('|'));

/** Presses on the first cell, jumps through the others with no steps between, and lets go. */
export async function draw(page, cells, { release = true, ...options } = {}) {
  for (const [index, [x, y]] of cells.entries()) {
    const point = await cellPoint(page, x, y);
    await page.mouse.move(point.x, point.y);
    if (index === 0) await page.mouse.down(options);
  }
  if (release) await page.mouse.up(options);
}

export async function chooseFromMenu(page, name) {
  await button(page, 'Room').click();
  await page.getByRole('menu').getByText(name, { exact: true }).click();
}

export async function showPanel(page, name) {
  if (!(await page.getByRole('tablist').isVisible())) await button(page, 'Details and rules').click();
  await page.getByRole('tab', { name }).click();
}

export async function pasteText(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+v');
}
