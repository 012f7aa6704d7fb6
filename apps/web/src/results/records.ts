import { readLevel, type Level } from '@critical-mass/level';
import { envelopeSchema, Shelf } from '@critical-mass/storage/shelf.ts';
import * as z from 'zod/mini';

const schema = z.extend(envelopeSchema, {
  /** The id of the designer's room that it is filed under; null if none was like it. */
  roomId: z.nullable(z.string()),
  /** The `contentKey` of the version that was played, and that version. */
  room: z.string(),
  level: z.looseObject({ title: z.optional(z.string()) }),
  par: z.nullable(z.int()),
  sender: z.string(),
  name: z.string(),
  sentAt: envelopeSchema.shape.updatedAt,
  rating: z.nullable(z.int()),
  comment: z.string(),
  attempts: z.array(
    z.object({ at: envelopeSchema.shape.updatedAt, duration: z.number(), trace: z.string() }),
  ),
});

/** How one player fared in one version of one room. */
export type ResultRecord = z.infer<typeof schema>;

export const results = new Shelf('results', schema);

export const playedLevel = (record: ResultRecord): Level | null => readLevel(record.level).level;
