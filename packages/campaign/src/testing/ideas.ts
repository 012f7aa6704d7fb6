import type { Cell, Kind, Rules } from '@critical-mass/core';

/** A change that should leave the room with no escape. */
export interface Removal {
  readonly rules?: Partial<Rules>;
  readonly kinds?: Record<string, Partial<Kind>>;
  readonly wallAt?: Cell;
  /** Glyphs to take out of the room: with fewer obstacles to shuffle, a search can finish. */
  readonly cleared?: string;
  /** Tempting moves, played first. */
  readonly after?: string;
}

interface Idea {
  /** Events of the par, in order. Others may come between them. */
  readonly shows: string;
  readonly needs: readonly Removal[];
}

const fixed = (id: string): Removal => ({ kinds: { [id]: { touch: 'block' } } });
const noChains: Removal = { kinds: { donut: { chains: false } } };
const noTurning: Removal = { kinds: { saturn: { becomes: null } } };
const solidWalls: Removal = { kinds: { 'inner-wall': { durability: null } } };

export const IDEAS: Record<string, Idea> = {
  'two-of-a-kind': {
    shows: 'pushed jupiter, lit jupiter, destroyed door',
    needs: [{ kinds: { jupiter: { criticalMass: 3 } } }],
  },
  'special-delivery': { shows: 'pushed jupiter, destroyed door', needs: [{ after: 'lluuld' }] },
  'take-cover': { shows: 'pushed crate, lit jupiter', needs: [fixed('crate'), { after: 'l' }] },
  stockroom: { shows: 'pushed crate, pushed crate, lit jupiter', needs: [fixed('crate')] },
  'one-for-the-road': { shows: 'consumed beer', needs: [fixed('beer'), { wallAt: { x: 6, y: 3 } }] },
  'three-rings': {
    shows: 'exploded saturn, exploded saturn, exploded saturn',
    needs: [{ wallAt: { x: 8, y: 5 } }],
  },
  'red-herring': { shows: 'pushed mars, lit jupiter', needs: [fixed('mars')] },
  'bad-company': {
    shows: 'pushed saturn, pushed saturn, lit jupiter',
    needs: [fixed('saturn'), { after: '3l' }],
  },
  'vanishing-act': {
    shows: 'annihilated, lit jupiter',
    needs: [{ kinds: { jupiter: { annihilates: null } } }],
  },
  'right-of-way': {
    shows: 'lit jupiter, turned saturn',
    needs: [{ after: '4l' }, { wallAt: { x: 3, y: 3 } }],
  },
  'hot-snack': { shows: 'dropped donut, destroyed crate', needs: [{ rules: { donuts: 0 } }] },
  'two-birds': {
    shows: 'pushed crate, collected donut, destroyed crate, destroyed crate',
    needs: [fixed('crate'), { wallAt: { x: 5, y: 6 } }],
  },
  'take-it-back': { shows: 'collected donut, collected donut', needs: [{ after: 'lr'.repeat(10) }] },
  makeover: { shows: 'exploded donut, turned saturn, lit jupiter', needs: [noTurning, { after: '5l' }] },
  twins: {
    shows: 'exploded donut, exploded donut, turned saturn, turned saturn',
    needs: [noChains, { rules: { donuts: 1 } }],
  },
  'knock-through': { shows: 'destroyed inner-wall, lit jupiter', needs: [solidWalls] },
  'fuse-wire': { shows: 'exploded jupiter, exploded donut, turned saturn', needs: [noChains] },
  dominoes: {
    shows: 'turned saturn, exploded jupiter, turned saturn, exploded jupiter, turned saturn',
    needs: [noTurning],
  },
  recycling: { shows: 'exploded jupiter, turned saturn, turned saturn', needs: [noTurning, solidWalls] },
  'last-donut': { shows: 'pushed saturn, exploded donut, turned saturn, turned saturn', needs: [noTurning] },
  'rush-hour': {
    shows: 'dropped donut, consumed beer, exploded donut',
    needs: [{ after: `5luuxdd${'rl'.repeat(9)}` }],
  },
  'slow-burn': {
    shows: 'lit neptune, pushed neptune, exploded neptune',
    needs: [{ kinds: { neptune: { fuse: 5 } } }],
  },
  'far-out': {
    shows: 'exploded donut, exploded pluto, exploded pluto, exploded pluto',
    needs: [{ wallAt: { x: 3, y: 3 } }],
  },
  checkpoints: {
    shows: 'turned saturn, turned saturn, destroyed jupiter, destroyed jupiter, lit jupiter',
    needs: [{ rules: { donuts: 0 }, cleared: '$MB' }],
  },
  bulkhead: { shows: 'turned saturn, destroyed inner-wall, destroyed door', needs: [solidWalls] },
  'long-fuse': {
    shows: 'turned saturn, exploded jupiter, exploded donut, turned saturn, destroyed door',
    needs: [{ ...noTurning, cleared: '$MB' }],
  },
  'final-whistle': {
    shows: 'destroyed inner-wall, turned saturn, destroyed inner-wall, turned saturn, destroyed door',
    needs: [solidWalls],
  },
};
