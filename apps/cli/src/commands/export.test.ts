import { expect, test } from 'vitest';
import { command, fileWith, folderWith, LEVEL, ROWS } from '../testing/command.ts';

test('prints one row a line, with the version and without defaults', async () => {
  const { out } = await command(['export', fileWith({ rows: ROWS, rules: { donuts: 5, timeLimit: 60 } })]);
  expect(out).toBe(`${JSON.stringify({ version: 1, rows: ROWS, rules: { timeLimit: 60 } }, null, 2)}\n`);
});

test('a pack comes back from its link unchanged', async () => {
  const file = fileWith({ title: 'Pączki 🍩', levels: [LEVEL, { rows: ROWS, description: 'a\nb' }] });
  const link = (await command(['link', file])).out;
  const { out } = await command(['export', '-'], { stdin: link });
  expect(out).toBe((await command(['export', file])).out);
  expect(JSON.parse(out)).toMatchObject({ title: 'Pączki 🍩', levels: [LEVEL, { description: 'a\nb' }] });
});

test('--html puts the room in the built player, and that page is an input too', async () => {
  const blank =
    '<!doctype html><title>x</title><meta name="critical-mass" content="" /><script>"\u001b"</script>';
  const file = fileWith({ rows: ROWS, title: '<b>', hints: ['Left.'] });
  const args = ['export', file, '--html', '--base', 'https://example.org/'];
  const { out, err } = await command(args, { webRoot: folderWith({ 'player.html': blank }) });
  expect(err).toMatch(/^warning: .* 1 of 1\. They have no par/);
  expect(out).toMatch(/<title>&#60;b&#62;<.*content="https:\/\/example.org\/#\/play\?z=/);
  expect(out.endsWith(blank.slice(blank.indexOf('<script>')))).toBe(true);
  expect((await command(['export', fileWith(out, 'room.html')])).out).toBe(
    (await command(['export', file])).out,
  );
});
