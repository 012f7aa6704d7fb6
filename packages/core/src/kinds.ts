export type Touch = 'block' | 'push' | 'consume' | 'collect';

/** A row of traits. The engine reads these and nothing else about an item. */
export interface Kind {
  readonly id: string;
  readonly glyph: string;
  readonly touch: Touch;
  /** How long a push or a drink lasts. */
  readonly seconds: number;
  /** The weakest blast that hits it; null is indestructible. */
  readonly durability: number | null;
  readonly strength: number | null;
  readonly fuse: number | null;
  readonly criticalMass: number | null;
  readonly chains: boolean;
  readonly becomes: string | null;
  readonly annihilates: string | null;
  /** For display only. Null leaves the choice to the front end. */
  readonly name: string | null;
  readonly color: string | null;
  readonly shape: string | null;
}

/** The traits that have no bearing on play, left unset. */
export const NO_DISPLAY = { name: null, color: null, shape: null } as const;

export const HOMER = '@';
export const FLOOR = '.';
export const OUTER_WALL = '#';
export const DOOR = 'D';

/** Fills in the traits that a kind does not mention. */
export function makeKind(traits: Pick<Kind, 'id' | 'glyph' | 'touch'> & Partial<Kind>): Kind {
  return {
    seconds: 5,
    durability: 1,
    strength: null,
    fuse: null,
    criticalMass: null,
    chains: false,
    becomes: null,
    annihilates: null,
    ...NO_DISPLAY,
    ...traits,
  };
}

const FISSILE = { touch: 'push', strength: 2, fuse: 5 } as const;

export const STANDARD_KINDS: readonly Kind[] = [
  makeKind({ id: 'outer-wall', glyph: OUTER_WALL, touch: 'block', durability: null }),
  makeKind({ id: 'inner-wall', glyph: '=', touch: 'block', durability: 2 }),
  makeKind({ id: 'door', glyph: DOOR, touch: 'block', durability: 2 }),
  makeKind({ id: 'crate', glyph: '$', touch: 'push' }),
  makeKind({ id: 'beer', glyph: 'B', touch: 'consume', seconds: 30 }),
  makeKind({ id: 'donut', glyph: 'O', touch: 'collect', strength: 1, fuse: 20, chains: true }),
  makeKind({ id: 'mars', glyph: 'M', touch: 'push' }),
  makeKind({ id: 'jupiter', glyph: 'J', ...FISSILE, criticalMass: 2, annihilates: 'saturn' }),
  makeKind({ id: 'saturn', glyph: 'S', ...FISSILE, criticalMass: 3, becomes: 'jupiter' }),
];

export function standardKind(id: string): Kind | undefined {
  return STANDARD_KINDS.find((kind) => kind.id === id);
}

/** Whether a blast of this strength hits something of this durability. */
export function breaks(strength: number, durability: number | null): boolean {
  return durability !== null && durability <= strength;
}

export function annihilateEachOther(a: Kind, b: Kind): boolean {
  return a.annihilates === b.id || b.annihilates === a.id;
}
