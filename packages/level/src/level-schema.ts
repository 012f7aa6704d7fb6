import * as z from 'zod/mini';
import { LIMITS, SIDE } from './limits.ts';
import { kindId, levelFieldsSchema, namedSolutionSchema, rulesSchema, traitsSchema } from './schema.ts';

/** A whole level file. The loader has no need of it, so it stays out of what a shared link loads. */
export const levelSchema = z.object({
  ...levelFieldsSchema.shape,
  rows: z.array(z.string()).check(z.minLength(SIDE.min), z.maxLength(SIDE.max)),
  rules: z.optional(rulesSchema),
  kinds: z.optional(z.record(kindId, traitsSchema)),
  otherSolutions: z.optional(z.array(namedSolutionSchema).check(z.maxLength(LIMITS.otherSolutions))),
  idea: z.optional(z.array(z.string()).check(z.maxLength(LIMITS.idea))),
});

export type LevelFile = z.infer<typeof levelSchema>;
