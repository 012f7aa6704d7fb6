import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { load, makeLink } from './index.ts';
import { contentOf, errorsOf, FULL, json } from './testing/samples.ts';

const BASE = 'https://example.org/game/';
const content = contentOf(json(FULL));
const link = makeLink(content, BASE);

test('a z link is zlib in base64url, with the version last', () => {
  const [, payload] = /^https:\/\/example\.org\/game\/#\/play\?z=([\w-]+)&v=1$/.exec(link);
  expect(JSON.parse(inflateSync(Buffer.from(payload, 'base64url')))).toEqual(FULL);
});

test.each([
  ['our own', link],
  ['without a version', link.replace('&v=1', '')],
  ["another program's", `${BASE}#/play?z=${deflateSync(json(FULL)).toString('base64url')}`],
  ['percent-encoded JSON', `${BASE}#/play?json=${encodeURIComponent(json(FULL))}`],
  ['form-encoded JSON', `${BASE}#/play?${new URLSearchParams({ json: json(FULL), v: '1' })}`],
  ['typed JSON', `${BASE}#/play?json=${JSON.stringify(FULL)}`],
])('%s link opens', (_name, text) => {
  expect(contentOf(text)).toEqual(content);
});

test('a link can open the editor, and carry a replay', () => {
  expect(load(makeLink(content, `${BASE}#/old`, { mode: 'edit', moves: '3r x' }))).toMatchObject({
    content,
    link: { mode: 'edit', moves: '3rx' },
  });
});

test('a url link is not fetched by the loader', () => {
  const url = 'https://example.org/a b.json?x=1&y=2';
  expect(errorsOf(`${BASE}#/play?url=${encodeURIComponent(url)}&v=1`)).toMatchObject([
    { code: 'link-remote', url },
  ]);
});

test('a link cut anywhere in its payload says so', () => {
  const start = link.indexOf('z=') + 2;
  for (let length = start; length < link.length - '&v=1'.length; length++) {
    expect(errorsOf(link.slice(0, length)), `cut at ${length}`).toMatchObject([{ code: 'link-cut-short' }]);
  }
});

test('a link with any one character altered never opens as another room', () => {
  for (let index = link.indexOf('z=') + 2; index < link.length - '&v=1'.length; index++) {
    const loaded = load(`${link.slice(0, index)}${link[index] === 'A' ? 'B' : 'A'}${link.slice(index + 1)}`);
    // The last digit of the data, and of the payload, may hold only padding.
    if (loaded.content) expect(loaded.content).toEqual(content);
    else expect(loaded.errors).toMatchObject([{ code: 'link-damaged' }]);
  }
});

test.each([
  [link.replace('v=1', 'v=2'), 'newer-version'],
  [link.replace('&v=1', '&moves=3q&v=1'), 'move-character'],
  [`${BASE}#/play`, 'link-empty'],
  [`${BASE}#/play?json=${encodeURIComponent(json()).slice(0, 50)}`, 'link-cut-short'],
])('%s is %s', (text, code) => {
  expect(errorsOf(text)).toMatchObject([{ code }]);
});

test('a closing bracket belongs to a link only if the link opened it', () => {
  const url = 'https://example.org/room (1)';
  const text = `${BASE}#/play?url=${encodeURIComponent(url)}`;
  expect([text, `(${text}).`].map((input) => load(input).link.data)).toEqual([url, url]);
});
