import { STANDARD_KINDS, standardKind } from '@critical-mass/core';
import { expect, test } from 'vitest';
import { polish } from './index.ts';

test.each([
  [1, '1 pączka'],
  [2, '2 pączki'],
  [5, '5 pączków'],
  [12, '12 pączków'],
  [22, '22 pączki'],
])('%i donuts are %s', (count, expected) => {
  expect(polish.explainRule.donuts(count)).toBe(`Homer ma na początku ${expected}.`);
});

test('names are declined, and a level’s own name is not', () => {
  const [crate, beer] = ['crate', 'beer'].map(standardKind);
  expect(polish.refusal({ reason: 'jammed', kind: crate, behind: beer })).toBe(
    'Nie da się pchnąć skrzyni: dalej drogę zagradza piwo.',
  );
  expect(polish.refusal({ reason: 'jammed', kind: { ...crate, name: 'Sejf' }, behind: null })).toContain(
    'pchnąć obiektu „Sejf”',
  );
  expect(
    polish.explainKind({ ...standardKind('saturn'), annihilates: 'crate' }, STANDARD_KINDS).slice(1),
  ).toEqual([
    '3 stykające się sztuki zapalają się i wybuchają po 5 s.',
    'Wybuch ma siłę 2 i sięga na 2 pola.',
    'Zmienia się w Jowisza od wybuchu o sile co najmniej 1.',
    'Po zetknięciu znika razem ze skrzynią lub z Jowiszem.',
  ]);
});
