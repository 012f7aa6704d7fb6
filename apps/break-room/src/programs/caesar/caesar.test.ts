import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerTo } from './answer.ts';
import { shifted } from './cipher.ts';

const cracked = (source, words = null, chosen = null) => answerTo({ source, words, chosen }, () => {});

test('ALA MA KOTA shifted by 3 is DOD PD NRWD', () => {
  expect(shifted('ALA MA KOTA', 3)).toBe('DOD PD NRWD');
  expect(shifted('DOD PD NRWD', -3)).toBe('ALA MA KOTA');
  expect(shifted('xyz XYZ', 29)).toBe('abc ABC');
});

test('other characters pass through, accented letters too, however they are encoded', () => {
  expect(shifted('Żółw #7, 🍩\r\n@[`{', 1)).toBe('Żółx #7, 🍩\r\n@[`{');
  expect(shifted('café'.normalize('NFD'), 1).normalize()).toBe('dbgé');
});

test('any shift of any text is undone by its opposite', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), fc.integer(), (text, shift) => {
      expect(shifted(shifted(text, shift), -shift)).toBe(text);
    }),
    { examples: [['z'.repeat(200_000), 1]] },
  );
});

test.each([
  'ALA MA KOTA',
  'Hello',
  'ATTACKATDAWN',
  'ATTAC KATDA WN',
  'ALAMAKOTA',
  'meetmeatnoon',
  'JUTROWNOCY',
  'The inspector arrives on Tuesday, so hide the donuts.',
  'Zażółć gęślą jaźń, a potem wyłącz chłodzenie reaktora.',
  'THESPAREKEYISUNDERTHETHIRDCRATEFROMTHELEFT',
  'Maintenance engineers reported unusual temperatures',
])('every shift of %j is cracked', async (text) => {
  for (let shift = 0; shift < 26; shift++) {
    const { shown, candidates } = (await cracked(shifted(text, shift))).value;
    expect([shown, candidates[0].shift, new Set(candidates.map((each) => each.shift)).size]).toEqual([
      text,
      shift,
      26,
    ]);
  }
});

test('the person’s own list decides, in any layout', async () => {
  // "jolly" shifted by 19 is "cheer".
  expect(
    (await cracked('cheer', { file: new File(['\ufeffword;count\r\nJOLLY;3\r\n'], 'list.csv') })).value,
  ).toMatchObject({ shown: 'jolly' });
  expect((await cracked('cheer', 'cheer up')).value.candidates[0]).toEqual({
    shift: 0,
    known: 1,
    preview: 'cheer',
  });
  expect((await cracked('cheer', 'cheer up', 1)).value.shown).toBe('bgddq');
});

test('what cannot be cracked is refused with its cause', async () => {
  expect((await cracked('12 + 7')).problem).toEqual({ code: 'noLetters' });
  expect((await cracked('abc', '123')).problem).toEqual({ code: 'noWords' });
  expect((await cracked('abc', { file: new File(['PK\x03\x04'], 'list.xlsx') })).problem).toEqual({
    code: 'workbook',
    isInList: true,
  });
});
