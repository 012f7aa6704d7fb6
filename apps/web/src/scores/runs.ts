import { commandsOf } from '@critical-mass/core';
import { contentKey, makeMoves, toLevelFile } from '@critical-mass/level';
import * as z from 'zod/mini';
import { useSettings } from '@critical-mass/ui/settings.ts';
import type { Player } from '../play/player.ts';
import { envelopeSchema, Shelf } from '@critical-mass/storage/shelf.ts';
import { stamped } from '@critical-mass/storage/writer.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/words.ts';

const runSchema = z.extend(envelopeSchema, {
  /** The room's `contentKey`. */
  room: z.string(),
  /** The room itself, so that the run can be watched wherever it came from. */
  level: z.looseObject({ title: z.optional(z.string()) }),
  name: z.string(),
  playedAt: envelopeSchema.shape.updatedAt,
  time: z.int(),
  score: z.int(),
  moves: z.string(),
  isHinted: z.boolean(),
});

export type Run = z.infer<typeof runSchema>;

/** Every escape. Progress and stars are worked out from these. */
export const runs = new Shelf('runs', runSchema);

/** Three stars for par, and two for coming within a quarter of it. A room with no par gives one. */
export function starsFor(time: number, par: number | null): number {
  if (par === null) return 1;
  return time <= par ? 3 : time <= Math.ceil(par * 1.25) ? 2 : 1;
}

/** Runs by room, best first: the faster, then the unhinted, then the earlier. */
export function ranked(all: readonly Run[]): Map<string, Run[]> {
  const byRoom = new Map<string, Run[]>();
  // A restore sets the other version of a renamed run aside as deleted.
  const live = all.filter((run) => run.deletedAt === null);
  for (const run of live.sort(
    (a, b) => a.time - b.time || +a.isHinted - +b.isHinted || a.playedAt - b.playedAt,
  )) {
    byRoom.set(run.room, [...(byRoom.get(run.room) ?? []), run]);
  }
  return byRoom;
}

/** The run of each finished game. */
const recorded = new WeakMap<object, Run>();

export const runOf = (player: Player): Run | undefined => recorded.get(player.session.now.game);

/** Scores each escape that the player makes, until the returned function is called. */
export function recordEscapes(player: Player): () => void {
  const { level } = player;
  return player.store.subscribe(({ session, playback, isHinted }) => {
    const { game } = session.now;
    if (game.status !== 'escaped' || playback || recorded.has(game)) return;
    const run = stamped<Run>({
      room: contentKey(level),
      level: toLevelFile(level),
      name: useSettings.getState().playerName,
      playedAt: Date.now(),
      time: game.time,
      score: level.rules.timeLimit - game.time,
      moves: makeMoves(commandsOf(session)),
      isHinted,
    });
    recorded.set(game, run);
    void store(game, run);
  });
}

/** The same moves under the same name are one entry, however often they are played. */
async function store(game: object, run: Run): Promise<void> {
  const isTwin = (other: Run) =>
    other.id !== run.id &&
    (['room', 'moves', 'name', 'isHinted'] as const).every((key) => other[key] === run[key]);
  const twin = (await runs.list()).records.find(isTwin);
  if (twin) recorded.set(game, twin);
  else if ((await runs.write(run, null)) === 'failed') toast(currentWords().scores.notSaved);
}

export function renameRun(player: Player, name: string): void {
  const run = runOf(player);
  if (!run) return;
  const renamed = { ...run, name, revision: run.revision + 1, updatedAt: Date.now() };
  recorded.set(player.session.now.game, renamed);
  void runs.write(renamed, null);
}
