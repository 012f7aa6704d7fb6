import { parseMoves } from '@critical-mass/level';
import { describe, expect, test } from 'vitest';
import staged from '../../../../packages/solver/cases/staged.json';
import cases from '../../../../packages/solver/cases/without.json';
import { command, fileWith, jsonLines, LEVEL, ROWS, SOLUTION } from '../testing/command.ts';

/** With no donuts, there are few positions to go through for a proof. */
const rules = { donuts: 0 };
const AMPLE = ['--seconds', '600'];
const solve = (content, ...options) => command(['solve', fileWith(content), '--json', ...options]);
const verdictOn = async (content, ...options) => jsonLines(await solve(content, ...AMPLE, ...options))[0];

async function expectEscape(level, { moves, time }) {
  const [end] = jsonLines(await command(['run', fileWith(level), '--json', '--moves', moves]));
  expect(end).toMatchObject({ status: 'escaped', time });
}

describe('--from', () => {
  test('counts moves and time from the start of the level', async () => {
    const found = await verdictOn(LEVEL, '--from', 'udud');
    expect(found).toMatchObject({ moves: expect.stringMatching(/^udud./), time: 20, optimal: true });
    await expectEscape(LEVEL, found);
  });

  test('leaves out what is refused, and what comes after the escape', async () => {
    expect(await verdictOn(LEVEL, '--from', `3ud${SOLUTION}rr`)).toEqual({
      verdict: 'solved',
      moves: `ud${SOLUTION}`,
      time: 18,
      optimal: true,
    });
  });

  test.each([
    ['kills Homer', ['ludududu'], 'the game is over'],
    ['strands a piece', ['uldldrr'], expect.any(String)],
    ['does what is ruled out', ['x', '--without', 'dropped'], expect.stringContaining('ruled out')],
    ['escapes by what is ruled out', [SOLUTION, '--without', 'lit'], expect.stringContaining('ruled out')],
  ])('that %s is unsolvable', async (_name, options, reason) => {
    expect(await verdictOn(LEVEL, '--from', ...options)).toEqual({ verdict: 'unsolvable', reason });
  });
});

describe('--without', () => {
  test.each(cases)('$without, in case %#, agrees with brute force', async ({ level, without, known }) => {
    const found = await verdictOn(level, ...without.flatMap((event) => ['--without', event]));
    expect([found.verdict, found.time, found.optimal]).toEqual([known.verdict, known.time, known.optimal]);
    if (found.moves) await expectEscape(level, found);
  });

  test('follows an item from its first cell, though --from has moved it', async () => {
    const level = { rows: ['########', '#......#', 'DJ..J@.#', '#......#', '########'], rules };
    expect((await verdictOn(level, '--from', 'l')).verdict).toBe('solved');
    expect((await verdictOn(level, '--from', 'l', '--without', 'lit@5,3')).verdict).toBe('unsolvable');
  });

  test('applies to every level of a pack', async () => {
    const lit = { rows: ROWS.with(2, 'DJJ..@#') };
    const result = await solve({ levels: [{ ...LEVEL, rules }, lit] }, ...AMPLE, '--without', 'lit');
    expect(jsonLines(result).map(({ verdict }) => verdict)).toEqual(['unsolvable', 'solved']);
  });
});

test.each([
  [['--from', 'llq'], 'error: --from: position 3: "q" is not a move.'],
  [['--without', 'kicked'], 'error: --without: There is no verb "kicked". Use pushed, dropped,'],
  [['--without', 'pushed@4'], 'error: --without: An event is VERB, VERB:KIND or VERB@X,Y, not "pushed@4".'],
  [['--without', 'lit:pluto'], 'level 1 "Two of a kind": There is no kind with the id "pluto".'],
  [['--without', 'pushed@4,3', '--without', 'lit'], 'level 2 "Other": No item starts at 4,3.'],
])('%j is an error before any search', async (options, message) => {
  const levels = [LEVEL, { title: 'Other', rows: ROWS.with(2, 'DJ..J@#') }];
  expect(await solve({ levels }, ...options)).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringContaining(message),
  });
});

describe('--use-solution', () => {
  const [{ level, known }] = staged;
  const stored = { ...level, solution: known.moves };
  const NO_TIME = ['--seconds', '0.000001'];

  test('answers with a solution that works, with no time to search; without the option it is ignored', async () => {
    expect(jsonLines(await solve(stored, ...NO_TIME))).toEqual([{ verdict: 'unknown' }]);
    for (const from of ['', known.moves.slice(0, 30)]) {
      const [found] = jsonLines(await solve(stored, ...NO_TIME, '--use-solution', '--from', from));
      expect(parseMoves(found.moves)).toEqual(parseMoves(known.moves));
    }
  });

  test('does not answer with a solution that is ruled out', async () => {
    expect((await verdictOn({ ...LEVEL, rules }, '--use-solution', '--without', 'pushed')).verdict).toBe(
      'unsolvable',
    );
  });

  test('takes a pack with solutions that are stale or missing', async () => {
    const levels = [{ ...LEVEL, rows: ROWS.with(2, 'DJ.J.@#') }, { rows: ROWS }];
    const result = await solve({ levels }, ...AMPLE, '--use-solution');
    expect(jsonLines(result).map(({ time }) => time)).toEqual([17, 16]);
  });
});
