import { box, csv, dropFile, openFile, saved } from './testing/desk.ts';
import {
  button,
  expect,
  expectAccessibleNow,
  jamWorker,
  openProgram,
  readout,
  test,
} from './testing/program.ts';

const FORMULAS = 'Formulas, one on a line';

test('plotter: formulas from a file are drawn and saved, with a bad line named', async ({ page }) => {
  await openProgram(page, 'plotter');
  await expect(page.getByRole('img', { name: /x sin x; 1\/x/ })).toBeVisible();
  await openFile(page, FORMULAS, '\ufeff1/x\r\ntan x\r\nspeed\r\n', 'formulas.txt');
  await box(page, 'From').fill('0');
  await expect(page.getByRole('alert')).toHaveText(
    'Line 3: “speed” at character 1 is not a known function or constant.',
  );
  expect((await saved(page, 'Save CSV')).text.startsWith(csv('x,1/x,tan x', '0,,0'))).toBe(true);
  expect((await saved(page, 'Save picture')).bytes.subarray(1, 4).toString()).toBe('PNG');
  await expectAccessibleNow(page);
});

test('plotter: a spreadsheet’s table is drawn, and its text stays text', async ({ page }) => {
  await openProgram(page, 'plotter');
  await dropFile(page.locator('main'), 'Run 7;\r\n;\r\n<b>t</b>;=cmd()\r\n2;1,5\r\n1;2,25\r\n', 'run.csv');
  await expect(page.getByRole('img', { name: 'A plot of =cmd() against <b>t</b>.' })).toBeVisible();
  await page.getByLabel('Sort by x').check();
  expect((await saved(page, 'Save CSV')).text).toBe(csv("<b>t</b>,'=cmd()", '1,2.25', '2,1.5'));
  await expectAccessibleNow(page);
});

test('derivative: a file of formulas is typeset and saved', async ({ page }) => {
  await openProgram(page, 'derivative');
  await expect(page.locator('.katex')).toHaveCount(2);
  await expectAccessibleNow(page);
  await openFile(page, FORMULAS, 'x^7 \\cdot \\cos(\\pi \\cdot x)\nalert(1)', 'formulas.tex');
  await expect(page.getByRole('alert')).toContainText('Line 2: “alert”');
  expect((await saved(page, 'Save text')).text).toContain(
    "f'(x) = 7 * x^6 * cos(pi * x) - x^7 * pi * sin(pi * x)",
  );
});

test('Caesar: it enciphers a file, and cracks one with either list', async ({ page }) => {
  await openProgram(page, 'caesar');
  await openFile(page, 'Plain text', 'ALA MA KOTA\r\n', 'plain.txt');
  expect((await saved(page, 'Save text')).text).toBe('DOD PD NRWD\r\n');
  await page.getByRole('radio', { name: 'Decipher' }).check();
  await openFile(page, 'Secret text', 'DOD PD NRWD', 'secret.txt');
  await expect(box(page, 'Result')).toHaveValue('ALA MA KOTA');
  await page.getByRole('radio', { name: 'Crack' }).check();
  await expect(page.getByRole('row').nth(1)).toHaveText('3100%ALA MA KOTA');
  await page.getByLabel('Use my own word list').check();
  await openFile(page, 'Word list', 'cnc\noc\nmqvc', 'words.txt');
  await expect(page.getByText('The likeliest shift is 1.')).toBeVisible();
  await page.getByRole('radio', { name: '0', exact: true }).check();
  await expect(box(page, 'Result')).toHaveValue('DOD PD NRWD');
  await expectAccessibleNow(page);
});

test('a reload keeps the settings with the text that they are for', async ({ page }) => {
  const settings = [
    ['caesar', 'Shift', '7'],
    ['histogram', 'Bins', '4'],
    ['plotter', 'Label of x axis', 'hours'],
  ];
  for (const [program, name, value] of settings) {
    await openProgram(page, program);
    await box(page, name).fill(value);
    await box(page, name).blur();
    await page.reload();
    await expect(box(page, name)).toHaveValue(value);
  }
});

test('histogram: a bad cell is named, then left out on request', async ({ page }) => {
  await openProgram(page, 'histogram');
  await expect(readout(page, 'Values')).toHaveText('200');
  await openFile(
    page,
    'Data',
    Buffer.from('\ufeffNr\tDawka\r\n1\t0,5\r\n2\tbrak\r\n3\t1\r\n4\t4,5\r\n', 'utf16le'),
  );
  await expect(page.getByRole('alert')).toHaveText('Row 3, column 2: “brak” is not a number.');
  await page.getByLabel('Leave out bad cells').check();
  await box(page, 'Bins').fill('2');
  await expect(page.getByText('Bad cells left out: 1, the first at row 3, column 2.')).toBeVisible();
  expect((await saved(page, 'Save CSV')).text).toBe(csv('From,To,Count', '0.5,2.5,2', '2.5,4.5,1'));
  await expectAccessibleNow(page);
  await page.getByLabel('Generated data').check();
  await expect(readout(page, 'Values')).toHaveText('10,000');
  await expectAccessibleNow(page);
});

test('histogram: too large a file is refused at once, long work stops, and typed text is kept', async ({
  page,
}) => {
  await openProgram(page, 'histogram');
  await box(page, 'Data').fill('1 2 3');
  await expect(readout(page, 'Values')).toHaveText('3');
  await openFile(page, 'Data', Buffer.alloc(2 ** 24 + 1, '1\n'));
  await expect(page.getByRole('alert')).toContainText('the limit is 16 MiB');
  await jamWorker(page.workers().at(-1));
  await openFile(page, 'Data', Buffer.alloc(2 ** 24, '1\n'));
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  await button(page, 'Close data.csv').click();
  await expect(readout(page, 'Values')).toHaveText('3');
  await page.reload();
  await expect(box(page, 'Data')).toHaveValue('1 2 3');
});

test('matrices: two files are multiplied, and sizes that do not fit are named', async ({ page }) => {
  await openProgram(page, 'matrices');
  await expect(page.getByRole('cell')).toHaveText(['5.5', '7', '16', '13']);
  await openFile(page, 'Matrix A', '1;2\r\n3;4,5\r\n');
  await dropFile(box(page, 'Matrix B'), '1,0,2\n0,2,1', 'b.csv');
  expect((await saved(page, 'Save CSV')).text).toBe(csv('1,4,4', '3,9,10.5'));
  await expectAccessibleNow(page);
  await button(page, 'Swap A and B').click();
  await expect(page.getByRole('alert')).toContainText('A is 2 × 3 and B is 2 × 2.');
  await expectAccessibleNow(page);
});
