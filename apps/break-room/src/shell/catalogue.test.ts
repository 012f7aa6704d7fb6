import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { programs } from './catalogue.ts';
import { PROGRAMS } from '../programs/list.ts';

test('every folder is listed, and every listed program has its card, picture and view', () => {
  const entries = readdirSync(new URL('../programs', import.meta.url), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const listed = PROGRAMS.map(([id]) => id);
  expect(listed.toSorted()).toEqual(folders.toSorted());
  expect(programs.map(({ id }) => id)).toEqual(listed);
});
