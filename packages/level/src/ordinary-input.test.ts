import { describe, expect, test } from 'vitest';
import { allWarnings, load, makeLink } from './index.ts';
import { contentOf, errorsOf, FULL, json, ROWS } from './testing/samples.ts';

const clean = json(FULL);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const expectSame = (input, reference) => {
  expect(contentOf(input)).toEqual(contentOf(reference));
  expect(allWarnings(load(input))).toEqual([]);
};

test.each([
  ['UTF-8', Buffer.from(clean)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16 as Notepad and PowerShell save it', utf16(`\ufeff${clean.replaceAll('\n', '\r\n')}\r\n`)],
  ['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
  ['CR line ends', clean.replaceAll('\n', '\r')],
  ['comments', `// mine\n${clean.replace('"rows"', '/* the room */ "rows"')} // end`],
  ['trailing commas', clean.replace(/(["\de}\]])\n/g, '$1,\n')],
  [
    'keys in another case',
    clean.replace(/"(rows|timeLimit|glyph|kinds|version)"/g, (key) => key.toUpperCase()),
  ],
  ['whole numbers in quotes', clean.replace(/: (\d+)/g, ': "$1"')],
  ['a code fence', `\`\`\`json\n${clean}\n\`\`\`\n`],
  ['a code fence on one line', `\`\`\`${JSON.stringify(FULL)}\`\`\``],
  ['a code fence with a message around it', `Try this one:\n\`\`\`json\n${clean}\n\`\`\`\nGood luck!`],
  ['non-breaking indentation', clean.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
])('JSON with %s', (_name, input) => expectSame(input, clean));

test.each([
  [
    'a legacy code page',
    Buffer.from('{\n "title": "P\xb9czek"}', 'latin1'),
    { code: 'encoding', place: { line: 2, column: 13 } },
  ],
  ['curly quotes', '{\n “rows”: []}', { syntax: 'curly-quote', place: { line: 2, column: 2 } }],
  ['a curly closing quote', '{\n "title": "a”,\n "rows": []}', { syntax: 'curly-quote', place: { line: 2 } }],
  [
    'a duplicate key',
    '{"title": "a",\n  "title": "b"}',
    { code: 'duplicate-key', key: 'title', place: { line: 2, column: 3 } },
  ],
  [
    'one key in two cases',
    json({ title: 'a', Title: 'b' }),
    { code: 'duplicate-key', key: 'title', place: { line: 9 } },
  ],
])('JSON with %s is named, never garbled', (_name, input, error) => {
  expect(errorsOf(input)).toMatchObject([error]);
});

describe('a text room', () => {
  const lines = (change) => ROWS.map(change).join('\n');
  const cells = (separator, floor = '.') =>
    lines((row) => [...row].map((glyph) => (glyph === '.' ? floor : glyph)).join(separator));
  test.each([
    ['lower case', lines((row) => row.toLowerCase())],
    ['uneven indentation and trailing spaces', lines((row, top) => `${'\t '.repeat(top)}${row}  `)],
    ['blank lines', lines((row) => `\n${row}\n`)],
    ['a code fence', `\`\`\`text\n${ROWS.join('\n')}\n\`\`\``],
    ['spaces for floor', cells('', ' ')],
    ['non-breaking spaces', cells('', '\u00a0').replace(/^/gm, '\u00a0')],
    ['a space between cells', cells(' ')],
    ['a space between cells, and spaces for floor', cells(' ', ' ')],
    ['a non-breaking space between cells', cells('\u00a0')],
    ['tabs and empty cells', cells('\t', '').replace(/^/gm, '\t')],
    ['commas', cells(', ', '')],
    ['semicolons and quotes', `sep=;\n${cells('";"', '').replace(/^|$/gm, '"')}\n;;;`],
  ])('with %s', (_name, input) => expectSame(input, json()));

  test.each(['Pokój 1', '# Pokój 1', 'Pokój 1\n', 'Pokój 1\n```'])('under the title line %j', (title) => {
    expectSame(`${title}\n${ROWS.join('\n')}`, json({ title: 'Pokój 1' }));
  });

  test('whose top row has a fault is not taken for a title', () => {
    expect(errorsOf(['###?###', ...ROWS].join('\n'))[0]).toMatchObject({
      code: 'unknown-glyph',
      place: { line: 1 },
    });
  });
});

describe.each([
  ['z', makeLink(contentOf(clean), 'https://example.org/')],
  ['json', `https://example.org/#/play?json=${encodeURIComponent(clean)}&v=1`],
])('a %s link', (_form, link) => {
  const [base, fragment] = link.split('#');
  test.each([
    ['line breaks', link.replace(/.{23}/g, '$&\r\n  ')],
    ['the spaces that a browser has escaped', link.replace(/(=[^&]{30})(?=%|[\w-]{9})/, '$1%20')],
    ['angle brackets', `<${link}>`],
    ['a full stop', `${link}.`],
    ['a full stop and no version', `${link.replace('&v=1', '')}.`],
    ['a sentence around it', `Try this: ${link} and tell me!`],
    ['Markdown around it', `[my room](${link})`],
    ['tracking before the fragment', `${base}?utm_source=chat&fbclid=x#${fragment}`],
    ['tracking after it', `${link}&utm_source=chat`],
    ['tracking after a second question mark', `${link}?utm_source=chat`],
    ['HTML escapes', link.replace('&', '&amp;')],
    ['an encoded fragment', `${base}#${encodeURIComponent(fragment)}`],
    ['an encoded hash sign', `${base}${encodeURIComponent(`#${fragment}`)}`],
    ['another base', `http://localhost:8080/a/b/index.html#${fragment}`],
  ])('with %s', (_name, input) => expectSame(input, clean));
});
