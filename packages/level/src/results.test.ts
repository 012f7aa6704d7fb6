import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { followAttempt } from './attempts.ts';
import { LIMITS } from './limits.ts';
import { loadResults, looksLikeResults } from './read-results.ts';
import { makeResultsJson, makeResultsLink } from './results.ts';
import { contentOf, json, ROWS } from './testing/samples.ts';

const [level] = contentOf(json({ title: 'Pair' })).levels;
const BASE = 'https://example.org/game/';
const ATTEMPT = { at: 5, duration: 9, trace: 'lzh!' };
const SENT = {
  ...{ sender: 'a1', name: 'Zażółć', sentAt: 7, pack: '' },
  rooms: [{ level, par: 16, rating: 4, comment: 'Good.', attempts: [ATTEMPT] }],
};

test('any results come back whole from their file and their link', () => {
  const attempt = fc.record(
    { at: fc.nat(), duration: fc.nat(9999), trace: fc.stringMatching(/^[udlrxzh]*!?$/) },
    { noNullPrototype: true },
  );
  const text = fc.string({ unit: 'grapheme', maxLength: 10 }).map((each) => each.trim());
  const room = fc.record({
    level: fc.constant(level),
    par: fc.option(fc.integer({ min: 1, max: 600 })),
    rating: fc.option(fc.integer({ min: 1, max: 5 })),
    comment: text,
    attempts: fc.array(attempt, { maxLength: 4 }),
  });
  fc.assert(
    fc.property(text, fc.array(room, { maxLength: 3 }), (name, rooms) => {
      const sent = { ...SENT, name, rooms };
      for (const input of [makeResultsJson(sent), makeResultsLink(sent, BASE)]) {
        expect(looksLikeResults(input)).toBe(true);
        expect(loadResults(input)).toEqual({ results: sent, errors: [] });
      }
    }),
  );
});

test('a damaged file or link gives results or an error, and never throws', () => {
  const inputs = fc.constantFrom(makeResultsJson(SENT), makeResultsLink(SENT, BASE));
  fc.assert(
    fc.property(inputs, fc.nat(600), fc.nat(9), fc.jsonValue({ maxDepth: 1 }), (input, at, length, value) => {
      const { results, errors } = loadResults(
        input.slice(0, at) + JSON.stringify(value) + input.slice(at + length),
      );
      expect(results === null).toBe(errors.length > 0);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['in a sentence', (link) => `Here you go: ${link}. Thanks!`],
  ['in angle brackets', (link) => `<${link}>`],
  ['broken over lines', (link) => link.replace(/.{72}/g, '$&\r\n')],
])('a link %s is read', (_, mangle) => {
  const input = mangle(makeResultsLink(SENT, BASE));
  expect(looksLikeResults(input)).toBe(true);
  expect(loadResults(input).results).toEqual(SENT);
});

test('a room that speaks of results is still a room', () => {
  expect(looksLikeResults(json({ description: '"format": "critical-mass-results" #/results?z=a' }))).toBe(
    false,
  );
});

describe('bad results are refused with a cause and a place', () => {
  const file = JSON.parse(makeResultsJson(SENT));
  const withRoom = (fields) => JSON.stringify({ ...file, rooms: [{ ...file.rooms[0], ...fields }] }, null, 1);

  test.each([
    [{ rating: 6 }, ['rooms', 0, 'rating']],
    [{ attempts: [{ ...ATTEMPT, trace: 'lq' }] }, ['rooms', 0, 'attempts', 0, 'trace']],
    [
      { attempts: [{ ...ATTEMPT, trace: 'l'.repeat(LIMITS.commands + 1) }] },
      ['rooms', 0, 'attempts', 0, 'trace'],
    ],
    [{ attempts: Array(LIMITS.attempts + 1).fill(ATTEMPT) }, ['rooms', 0, 'attempts']],
    [{ level: { rows: ROWS.with(1, '#..?..#') } }, ['rooms', 0, 'level', 'rows']],
  ])('fault %#', (fields, path) => {
    expect(loadResults(withRoom(fields))).toMatchObject({
      results: null,
      errors: [{ place: { path, line: expect.any(Number) } }],
    });
  });

  test.each([
    ['newer-version', JSON.stringify({ ...file, version: 2 })],
    ['missing-key', JSON.stringify({ ...file, sender: undefined })],
    ['link-cut-short', makeResultsLink(SENT, BASE).slice(0, -30)],
    ['too-large', ' '.repeat(LIMITS.inputBytes + 1)],
  ])('%s', (code, input) => {
    expect(loadResults(input).errors).toMatchObject([{ code }]);
  });
});

test.each([
  ['lrurlrdlllll', { ending: 'escaped', deaths: [], undos: [] }],
  ['uhrh', { ending: 'left', hints: 2, commands: ['up', 'right'] }],
  ['urzzd!', { ending: 'restarted', commands: ['down'], undos: [{ x: 6, y: 2 }] }],
  ['ludududu', { ending: 'killed', deaths: [expect.anything()] }],
  ['zzu', { commands: ['up'], undos: [] }],
])('the attempt %s is followed by the rules', (trace, followed) => {
  expect(followAttempt(level, { trace })).toMatchObject(followed);
});
