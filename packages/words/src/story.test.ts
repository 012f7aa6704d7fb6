import { ideaOf, readLevel } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { story as english } from './en/story.ts';
import { story as polish } from './pl/story.ts';

const { level } = readLevel({
  rows: ['#######', '#.S...#', 'DJ.$@.#', '#.....#', '#######'],
  kinds: { pluto: { glyph: 'P', name: 'Pluto', touch: 'push' } },
});
const [donut, pair] = [
  { kind: 'donut', count: 1 },
  { kind: 'jupiter', count: 2 },
];

test.each([
  ['turn', ['saturn'], donut, 'A donut turns this Saturn', 'Pączek przemienia Saturna'],
  ['open', ['inner-wall', 'inner-wall'], pair, 'This pair opens the wall', 'Ta para przebija ścianę'],
  [
    'destroy',
    ['crate', 'crate'],
    { ...donut, count: 2 },
    'A chain of donuts destroys these 2 crates',
    'Łańcuch pączków niszczy skrzynię (×2)',
  ],
  [
    'vanish',
    ['saturn', 'jupiter'],
    null,
    'This Saturn and this Jupiter vanish together',
    'Saturn i Jowisz znikają razem',
  ],
  [
    'chain',
    ['pluto', 'pluto'],
    null,
    'The blast sets off these 2 × Pluto',
    'Wybuch odpala obiekt „Pluto” (×2)',
  ],
  ['use', ['beer'], null, 'Homer drinks this beer', 'Homer wypija piwo'],
])('a step of type %s', (type, kinds, agent, ...expected) => {
  expect([english, polish].map((words) => words.step({ type, kinds, agent }, level.kinds))).toEqual(expected);
});

test.each([
  ['pushed@4,3', 'The crate at (4,3) is pushed', 'Przesunięcie: skrzynia (4,3)'],
  ['turned:saturn', 'Any Saturn is turned', 'Przemiana: Saturn, obojętnie skąd'],
  ['exploded', 'Anything explodes', 'Wybuch: dowolny obiekt'],
])('the event %s', (text, ...expected) => {
  const [event] = ideaOf({ ...level, idea: [text] });
  expect([english, polish].map((words) => words.event(event, level))).toEqual(expected);
});
