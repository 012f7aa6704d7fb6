import * as z from 'zod/mini';
import { FORMAT_VERSION, KIND_SHAPES, LIMITS, RULE_RANGES, TRAIT_RANGES, type Range } from './limits.ts';

export const KIND_ID = /^[a-z0-9-]{1,32}$/;
/** One printable ASCII character other than `@`, `.` and space. */
export const GLYPH = /^[!-\-/-?A-~]$/;

export const integer = ({ min, max }: Range) => z.int().check(z.gte(min), z.lte(max));
export const text = (max: number) => z.string().check(z.maxLength(max));
const removable = <T extends z.ZodMiniType>(schema: T) => z.optional(z.nullable(schema));
export const kindId = z.string().check(z.regex(KIND_ID));

export const rulesSchema = z.object({
  timeLimit: z.optional(integer(RULE_RANGES.timeLimit)),
  donuts: z.optional(integer(RULE_RANGES.donuts)),
  stepTime: z.optional(integer(RULE_RANGES.stepTime)),
  homerDurability: z.optional(integer(RULE_RANGES.homerDurability)),
});

export const traitsSchema = z.object({
  glyph: z.optional(z.string().check(z.regex(GLYPH))),
  name: removable(text(LIMITS.kindName)),
  color: removable(z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/))),
  shape: removable(z.enum(KIND_SHAPES)),
  touch: z.optional(z.enum(['block', 'push', 'consume', 'collect'])),
  seconds: z.optional(integer(TRAIT_RANGES.seconds)),
  durability: removable(integer(TRAIT_RANGES.durability)),
  strength: removable(integer(TRAIT_RANGES.strength)),
  fuse: removable(integer(TRAIT_RANGES.fuse)),
  criticalMass: removable(integer(TRAIT_RANGES.criticalMass)),
  chains: removable(z.boolean()),
  becomes: removable(kindId),
  annihilates: removable(kindId),
});

export const namedSolutionSchema = z.object({
  name: z.optional(text(LIMITS.solutionName)),
  moves: z.string(),
});

const heading = {
  $schema: z.optional(z.string()),
  version: z.optional(integer({ min: 1, max: FORMAT_VERSION })),
  title: z.optional(text(LIMITS.title)),
  author: z.optional(text(LIMITS.title)),
};

/** A level whose nested values are left unchecked, since the loader reads them piece by piece. */
export const levelFieldsSchema = z.object({
  ...heading,
  description: z.optional(text(LIMITS.description)),
  rows: z.unknown(),
  rules: z.unknown(),
  kinds: z.unknown(),
  solution: z.optional(z.string()),
  otherSolutions: z.unknown(),
  idea: z.unknown(),
  hints: z.unknown(),
});

/** A pack without its levels, which are read one by one so that each gets its own report. */
export const packHeadingSchema = z.object({
  ...heading,
  id: z.optional(kindId),
  introduction: z.optional(text(LIMITS.description)),
  ending: z.optional(text(LIMITS.description)),
  levels: z.array(z.unknown()),
});

export type Traits = z.infer<typeof traitsSchema>;
