import { makeKind, STANDARD_KINDS } from '@critical-mass/core';
import { expect, test, vi } from 'vitest';
import { paletteOf } from './pieces.tsx';

// As it would be once a kind had been added to the core's table.
vi.mock('@critical-mass/core', async (original) => ({ ...(await original()), standardKind: () => ({}) }));

test('a kind that is built in later gets its place in the palette', () => {
  const venus = makeKind({ id: 'venus', glyph: 'V', touch: 'push' });
  expect(paletteOf([...STANDARD_KINDS, venus]).join('')).toBe('JSM$BO=#D@V');
});
