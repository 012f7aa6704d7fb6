import * as z from 'zod/mini';

export const stampSchema = z.object({ writer: z.string(), revision: z.int() });

/** The fields that every stored record has. `version` is that of the record's own format. */
export const envelopeSchema = z.extend(stampSchema, {
  version: z.literal(1),
  id: z.string(),
  updatedAt: z.number().check(z.gte(0), z.lte(8.64e15)),
  deletedAt: z.nullable(z.number()),
});

export type Envelope = z.infer<typeof envelopeSchema>;
export type Stamp = z.infer<typeof stampSchema>;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export const copyIdOf = ({ id, writer }: Pick<Envelope, 'id' | 'writer'>) => `${id}-${writer}`;

export const stampOf = ({ writer, revision }: Stamp): Stamp => ({ writer, revision });

export const sameStamp = (a: Stamp, b: Stamp | null) => a.writer === b?.writer && a.revision === b.revision;
