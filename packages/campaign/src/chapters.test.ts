import { STANDARD_KINDS, STANDARD_RULES } from '@critical-mass/core';
import { solutionOf, toLevelFile } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { chapters, ending } from './chapters.ts';
import { CONTENTS } from './contents.ts';
import { standardRoom } from './index.ts';
import { polishTexts } from './pl.ts';

const LONGEST_DESCRIPTION = 130;

const roomsIn = (texts?: typeof polishTexts) => chapters(texts).flatMap((chapter) => chapter.rooms);
const rooms = roomsIn();

test('there are at least 45 rooms, and every id is a slug of its own', () => {
  const ids = [...chapters(), ...rooms].map(({ id }) => id);
  expect(rooms.length).toBeGreaterThanOrEqual(45);
  expect([...new Set(ids)].filter((id) => /^[a-z]+(-[a-z]+)*$/.test(id))).toEqual(ids);
});

test('each file holds what an export of it would', () => {
  const files = CONTENTS.flatMap((chapter) => Object.values(chapter.files));
  expect(JSON.stringify(files)).toBe(JSON.stringify(rooms.map(({ level }) => toLevelFile(level))));
});

test('the first two chapters have no donuts', () => {
  for (const { level } of chapters()
    .slice(0, 2)
    .flatMap((chapter) => chapter.rooms)) {
    expect(level.rules.donuts).toBe(0);
    expect(level.rows.join('')).not.toContain('O');
  }
});

test('the last chapter is four standard 20 × 20 rooms, and the others fit a phone', () => {
  expect(chapters().at(-1)?.rooms).toEqual(rooms.slice(-4));
  for (const { level } of rooms.slice(-4)) {
    expect([level.rows.length, level.rows[0].length, level.rows[9][0]]).toEqual([20, 20, 'D']);
    expect([level.rules, level.kinds]).toEqual([STANDARD_RULES, STANDARD_KINDS]);
  }
  expect(rooms.slice(0, -4).filter(({ level }) => level.rows[0].length > 13)).toEqual([]);
});

test('the middle chapters have rooms of 9 to 14 cells a side and 50 to 130 commands, with doors on every side', () => {
  const levels = chapters()
    .slice(5, -1)
    .flatMap((chapter) => chapter.rooms.map(({ level }) => level));
  const isWithin = (least, most) => (value) => value >= least && value <= most;
  expect(levels.length).toBeGreaterThanOrEqual(18);
  expect(levels.filter(({ rows }) => ![rows.length, rows[0].length].every(isWithin(9, 14)))).toEqual([]);
  expect(levels.filter((level) => !isWithin(50, 130)(solutionOf(level).length))).toEqual([]);
  const sideOf = ({ rows }) =>
    [rows[0], rows.at(-1), rows.map((row) => row[0]), rows.map((row) => row.at(-1))].findIndex((side) =>
      side.includes('D'),
    );
  expect(new Set(levels.map(sideOf)).size).toBe(4);
});

test('every room has hints, as many in Polish as in English', () => {
  const counts = (texts?) => roomsIn(texts).map(({ level }) => level.hints.length);
  expect(counts()).not.toContain(0);
  expect(counts(polishTexts)).toEqual(counts());
});

test('descriptions are short in both languages', () => {
  const descriptions = [...rooms, ...roomsIn(polishTexts)].map(({ level }) => level.description);
  expect(descriptions.filter((text) => !text || text.length > LONGEST_DESCRIPTION)).toEqual([]);
});

test('every text has its Polish, and no Polish is left over', () => {
  const allTexts = (texts?: typeof polishTexts) => [
    ending(texts),
    ...chapters(texts).map(({ title }) => title),
    ...[standardRoom(texts), ...roomsIn(texts).map(({ level }) => level)].flatMap((level) => [
      level.title,
      level.description,
      ...level.hints,
      ...level.kinds.flatMap(({ name }) => name ?? []),
    ]),
  ];
  const english = new Set(allTexts());
  expect(allTexts(polishTexts).filter((text) => !text || english.has(text))).toEqual([]);
  expect(Object.keys(polishTexts.chapters)).toEqual(chapters().map(({ id }) => id));
  expect(Object.keys(polishTexts.rooms)).toEqual(rooms.map(({ id }) => id));
});
