import { button, expect, linkTo, TWO_OF_A_KIND } from './app.ts';

export const titles = (page) => page.locator('.room-card h3');
export const packRows = (page) => page.locator('.pack-row a');
export const cardButton = (page, title, name) =>
  button(page.getByRole('group', { name: title, exact: true }), name);

export const packOf = (names) => ({
  title: 'Imported',
  levels: names.map((title) => ({ ...TWO_OF_A_KIND, title })),
});

export async function openLibrary(page, names) {
  await page.goto(linkTo(packOf(names), 'edit'));
  await page.getByRole('link', { name: 'My rooms' }).click();
  await expect(titles(page)).toHaveCount(names.length);
}

/** A tab that hears nothing of other tabs, like one that the browser has frozen. */
export async function openSleepingTab(context, address) {
  const tab = await context.newPage();
  await tab.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: () => undefined });
    window.addEventListener('focus', (event) => event.stopImmediatePropagation());
  });
  await tab.goto(address);
  return tab;
}

/** Makes all storage refuse writes until the returned function is called. */
export async function fillStorage(page) {
  await page.evaluate(() => {
    const [{ put }, { setItem }] = [IDBObjectStore.prototype, Storage.prototype];
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    window.makeSpace = () => {
      IDBObjectStore.prototype.put = put;
      Storage.prototype.setItem = setItem;
    };
  });
  return () => page.evaluate(() => window.makeSpace());
}
