export const FORMAT_VERSION = 1;

export const LIMITS = {
  inputBytes: 8 * 1024 * 1024,
  levels: 1000,
  kinds: 32,
  commands: 100_000,
  title: 200,
  description: 2000,
  kindName: 40,
  idea: 16,
  otherSolutions: 16,
  solutionName: 60,
  hints: 3,
  hint: 300,
  /** At one room, in one player's results. */
  attempts: 1000,
  /** A pack needs five levels of nesting, and little more than half of these values. */
  jsonDepth: 32,
  jsonValues: 1_000_000,
  jsonKeys: 1000,
  /** Errors, and warnings, listed for one level. */
  problems: 50,
} as const;

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const SIDE: Range = { min: 5, max: 64 };

export const RULE_RANGES = {
  timeLimit: { min: 1, max: 36_000 },
  donuts: { min: 0, max: 999 },
  stepTime: { min: 1, max: 60 },
  homerDurability: { min: 1, max: 99 },
} as const satisfies Record<string, Range>;

export const TRAIT_RANGES = {
  seconds: { min: 1, max: 3600 },
  durability: { min: 1, max: 99 },
  strength: { min: 1, max: 99 },
  fuse: { min: 1, max: 3600 },
  criticalMass: { min: 2, max: 99 },
} as const satisfies Record<string, Range>;

/** The pictures among which a level's own kind chooses. Level files hold these names, so none may go. */
export const KIND_SHAPES = [
  'planet',
  'moon',
  'comet',
  'star',
  'mine',
  'gem',
  'barrel',
  'gear',
  'flask',
  'battery',
  'cone',
  'pillar',
] as const;
export type KindShape = (typeof KIND_SHAPES)[number];

const ANY_DATE = { min: 0, max: 8.64e15 };

export const RESULT_RANGES = {
  at: ANY_DATE,
  sentAt: ANY_DATE,
  duration: { min: 0, max: 10_000_000 },
  par: RULE_RANGES.timeLimit,
  rating: { min: 1, max: 5 },
} as const satisfies Record<string, Range>;
