import { button, chooseFile, downloaded } from './program.ts';

export const openFile = (page, label, contents, name = 'data.csv') =>
  chooseFile(page, () => button(page, `Open a file: ${label}`).click(), contents, name);

export async function dropFile(target, text, name) {
  const dataTransfer = await target.page().evaluateHandle(
    ([contents, called]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], called));
      return transfer;
    },
    [text, name],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** The button is disabled until the result is up to date, so this waits for that. */
export const saved = (page, label) => downloaded(page, () => button(page, label).click());

export const csv = (...lines) => `\ufeff${lines.join('\r\n')}\r\n`;

export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
