import { readLocal, removeLocal, writeLocal } from '@critical-mass/storage/local.ts';
import * as z from 'zod/mini';
import { createStore } from 'zustand';

// The first release stored only the fields that are required here.
const gameSchema = z.object({
  version: z.literal(1),
  steps: z.string(),
  position: z.int(),
  isHinted: z.boolean(),
  hintedDepth: z.catch(z.int(), 0),
  updatedAt: z.number(),
  writer: z.optional(z.string()),
  /** The clock time at `position`. */
  time: z.optional(z.int()),
  /** Its line ends in an escape, or in a restart straight after one. It is kept for its history alone. */
  isFinished: z.optional(z.boolean()),
  /** The room itself, so that the game outlives the link, file or pack that it came from. */
  level: z.optional(z.unknown()),
  /** Where the game is continued. Without one, that is a link made from `level`. */
  address: z.optional(z.string()),
  caption: z.optional(z.string()),
  /** Stands in for `level` where only the address is known. */
  title: z.optional(z.string()),
});

export type GameRecord = z.infer<typeof gameSchema>;

/** Counts this tab's writes, for the list of games. */
export const gameChanges = createStore(() => 0);

/** The unfinished game of the room with this `contentKey`. */
export const readGame = (room: string): GameRecord | undefined =>
  gameSchema.safeParse(readLocal(`game.${room}`)).data;

/** Stores a room's game, or with null removes it. */
export function writeGame(room: string, game: GameRecord | null): void {
  if (game) writeLocal(`game.${room}`, game);
  else removeLocal(`game.${room}`);
  gameChanges.setState((count) => count + 1, true);
}
