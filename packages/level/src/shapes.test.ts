import { expect, test } from 'vitest';
import { contentKey, KIND_SHAPES, readLevel, toLevelFile } from './index.ts';
import { levelShape } from './level-shape.ts';

const rows = ['#####', '#...#', 'DP@.#', '#...#', '#####'];
const fileWith = (traits, kinds) => ({
  version: 1,
  rows,
  kinds: { pluto: { glyph: 'P', touch: 'push', ...traits }, ...kinds },
});

test.each(KIND_SHAPES)('the shape %s is kept, and leaves the key of the room alone', (shape) => {
  const { level } = readLevel(fileWith({ shape }));
  expect(toLevelFile(level)).toEqual(fileWith({ shape }));
  expect(contentKey(level)).toBe(contentKey(readLevel(fileWith()).level));
});

test.each([null, undefined])('a shape that is %s is not written', (shape) => {
  const { level } = readLevel(fileWith());
  const kinds = level.kinds.map((kind) => ({ ...kind, shape }));
  expect(toLevelFile({ ...level, kinds })).toStrictEqual(fileWith());
});

test.each(['gem', null, 'Gem', '', 3, ['gem']])(
  'the schema and the loader agree on the shape %j',
  (shape) => {
    const file = fileWith({ shape });
    const places = readLevel(file).errors.map(({ place }) => place.path.join('.'));
    expect(places).toEqual(levelShape.safeParse(file).success ? [] : ['kinds.pluto.shape']);
  },
);

test('a built-in kind keeps its own picture', () => {
  expect(readLevel(fileWith({}, { mars: { shape: 'gem' } })).errors).toMatchObject([
    { code: 'fixed-trait', place: { path: ['kinds', 'mars', 'shape'] } },
  ]);
});
