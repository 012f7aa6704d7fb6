import * as z from 'zod/mini';
import { SIDE } from './limits.ts';
import { kindId, levelFieldsSchema, rulesSchema, traitsSchema } from './schema.ts';

/** A whole level file. The loader has no need of it, so it stays out of what a shared link loads. */
export const levelSchema = z.object({
  ...levelFieldsSchema.shape,
  rows: z.array(z.string()).check(z.minLength(SIDE.min), z.maxLength(SIDE.max)),
  rules: z.optional(rulesSchema),
  kinds: z.optional(z.record(kindId, traitsSchema)),
});

export type LevelFile = z.infer<typeof levelSchema>;
