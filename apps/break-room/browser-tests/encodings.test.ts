import { box, openFile } from './testing/desk.ts';
import {
  button,
  chooseFile,
  expect,
  expectAccessibleNow,
  openProgram,
  readout,
  test,
} from './testing/program.ts';

const raw = (text) => Buffer.from(text, 'latin1');

async function choose(page, label, preview) {
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption(label);
  await expect(page.getByLabel('Preview')).toContainText(preview);
  await button(page, 'Open in this encoding').click();
}

test('a desk tool asks for the encoding, and the answer can be put off or changed', async ({ page }) => {
  await openProgram(page, 'caesar');
  await chooseFile(page, () => page.getByRole('button', { name: /^Open a file/ }).click(), raw('m\xb3'));
  await expect(page.getByLabel('Preview')).toHaveText('mł');
  await expectAccessibleNow(page);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toContainText('not in UTF-8 (see line 1)');
  await button(page, 'Choose the encoding').click();
  await choose(page, 'windows-1250', 'mł');
  await expect(box(page, 'Result')).toHaveValue('pł');
  await button(page, 'Read as Windows-1250. Change').click();
  await choose(page, 'windows-1252', 'm³');
  await expect(box(page, 'Result')).toHaveValue('p³');
});

test('a choice does not carry over to the next file', async ({ page }) => {
  await openProgram(page, 'histogram');
  await openFile(page, 'Data', Buffer.from('Długość\r\n1\r\n2\r\n3\r\n', 'utf16le'));
  await choose(page, 'utf-16le', 'Długość');
  await expect(readout(page, 'Values')).toHaveText('3');
  await openFile(page, 'Data', 'Długość\n1\n2\n');
  await expect(readout(page, 'Values')).toHaveText('2');
  await expect(page.getByRole('button', { name: /^Read as/ })).toHaveCount(0);
});

test('life asks too', async ({ page }) => {
  await openProgram(page, 'life');
  await chooseFile(page, () => button(page, 'Open a file').click(), raw('#O J\xfcrgen\nx = 3, y = 1\n3o!'));
  await choose(page, 'windows-1252', 'Jürgen');
  await expect(readout(page, 'Live cells')).toHaveText('3');
});
