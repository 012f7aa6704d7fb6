import { expect, test } from 'vitest';
import { parse } from './notation.ts';

const starts = (text: string) => parse(text).notes.map(({ start }) => Math.round(start * 1000));

test.each([
  ['A4', 440],
  ['C0', 16.35],
  ['B7', 3951.07],
  ['C#4', 277.18],
  ['Db4', 277.18],
])('%s is %d Hz', (name, hertz) => {
  expect(parse(name).notes[0]?.pitch).toBeCloseTo(hertz, 1);
});

test('lengths, dots and rests are timed at 150 BPM', () => {
  expect(starts('C4 C4/8 C4 | r/4. C4/2 C4')).toEqual([0, 400, 600, 1400, 2200]);
});

test('the tempo can be set and reset', () => {
  expect(starts('t60 C4 t C4 C4')).toEqual([0, 1000, 1400]);
});

test('a slide ends on its second note', () => {
  expect(parse('A4~A5').notes).toEqual([{ start: 0, duration: 0.4, pitch: 440, endPitch: 880 }]);
});

test('repeats nest', () => {
  expect(starts('[[C4]3 r] C4')).toEqual([0, 400, 800, 1600, 2000, 2400, 3200]);
});

test.each([
  ['C4 C8', 'Note outside C0 to B7: "C8" at character 4'],
  ['Cb0', 'Note outside'],
  ['C4~B#7', 'Note outside'],
  ['H4', 'Not a note'],
  ['C4/0', 'Length outside'],
  ['t0', 'Tempo outside'],
  ['C4 [C4', 'never closed: "[" at character 4'],
  ['C4]', 'never opened'],
  ['[C4]0', 'Repeat count'],
  ['[[[C4]99]99]99', 'More than 10000 notes'],
])('%s is refused', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
