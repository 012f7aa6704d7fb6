import { expect, test } from 'vitest';
import { USUAL } from '../../tables/table.ts';
import { choicesAfterEdit } from './edited.ts';

const TABLE = 'n,v\na,10\nb,20\nc,999\nd,30';
const CHOSEN = { ...USUAL, format: 'point', header: 1, rowsOut: { 4: true }, columnsOut: { 0: true } };

test.each([
  ['a row is added below', `${TABLE}\ne,20`, { 4: true }, 1],
  ['a title is added above', `Doses\n\n${TABLE}`, { 6: true }, 3],
  ['a row above is deleted', TABLE.replace('a,10\n', ''), { 3: true }, 1],
  ['rows are added on both sides', `${TABLE.replace('b,', 'z,1\nb,')}\ne,20`, { 5: true }, 1],
  ['the rows are sorted', 'n,v\nc,999\nd,30\nb,20\na,10', { 2: true }, 1],
  ['the row itself is retyped', TABLE.replace('999', '99'), { 4: true }, 1],
  ['the row itself is deleted', TABLE.replace('c,999\n', ''), {}, 1],
  ['a name is retyped', TABLE.replace('v', 'value'), { 4: true }, 1],
  ['the header gives way to data', TABLE.replace('n,v\n', 'n,1\nz,2\n'), { 5: true }, null],
])('choices follow their rows when %s', (_, text, rowsOut, header) => {
  expect(choicesAfterEdit(CHOSEN, TABLE, text)).toEqual({ ...CHOSEN, rowsOut, header });
});

test.each(['n,v\nx,1\ny,2\nz,3', TABLE.replace('n,v', 'site,dose'), ''])('%j starts afresh', (text) => {
  expect(choicesAfterEdit(CHOSEN, TABLE, text)).toEqual({});
});
