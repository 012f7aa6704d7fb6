import * as z from 'zod/mini';
import { LIMITS, SIDE } from './limits.ts';
import { kindId, levelFieldsSchema, namedSolutionSchema, rulesSchema, text, traitsSchema } from './schema.ts';

/** The shape of a level file, for its type and its JSON Schema. Only the loader can say whether one is valid. */
export const levelShape = z.object({
  ...levelFieldsSchema.shape,
  rows: z.array(z.string()).check(z.minLength(SIDE.min), z.maxLength(SIDE.max)),
  rules: z.optional(rulesSchema),
  kinds: z.optional(z.record(kindId, traitsSchema)),
  otherSolutions: z.optional(z.array(namedSolutionSchema).check(z.maxLength(LIMITS.otherSolutions))),
  idea: z.optional(z.array(z.string()).check(z.maxLength(LIMITS.idea))),
  hints: z.optional(z.array(text(LIMITS.hint)).check(z.maxLength(LIMITS.hints))),
});

export type LevelFile = z.infer<typeof levelShape>;
