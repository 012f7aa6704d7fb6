import * as z from 'zod/mini';
import type { Run } from '../scores/runs.ts';
import type { Words } from '../words/workshop.ts';

const namingSchema = z.object({ seed: z.int(), title: z.string() });

/** What any language needs to name a generated room. */
export type Naming = z.infer<typeof namingSchema>;

/** The title, in the present language, of the generated room that these runs are of, if any of them says that it is one. */
export function generatedTitle(runs: readonly Run[], { random }: Words): string | undefined {
  const [naming] = runs.flatMap(({ generated }) => namingSchema.safeParse(generated).data ?? []);
  return naming && random.roomTitle(naming.title, naming.seed);
}
