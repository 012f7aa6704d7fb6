import { commandsOf, type Frame } from '@critical-mass/core';
import { contentKey, makeMoves, parOf, toLevelFile } from '@critical-mass/level';
import * as z from 'zod/mini';
import { useSettings } from '@critical-mass/ui/settings.ts';
import { forgetHelp, hasHelp } from '../play/help.ts';
import { allFrames, type Player } from '@critical-mass/player/player.ts';
import { envelopeSchema, Shelf } from '@critical-mass/storage/shelf.ts';
import { stamped } from '@critical-mass/storage/writer.ts';

const runSchema = z.extend(envelopeSchema, {
  /** The room's `contentKey`. */
  room: z.string(),
  /** The room itself, so that the run can be watched wherever it came from. */
  level: z.looseObject({ title: z.optional(z.string()) }),
  name: z.string(),
  playedAt: envelopeSchema.shape.updatedAt,
  time: z.int(),
  /** The room's par when the run was made. The first release did not store it. */
  par: z.optional(z.nullable(z.int())),
  score: z.int(),
  moves: z.string(),
  isHinted: z.boolean(),
  /** Which daily room it was of, or null. Runs from before the calendar do not say. The calendar reads it. */
  daily: z.optional(z.unknown()),
  /** A generated room's seed and own title, from which each language names it. The hall of fame reads it. */
  generated: z.optional(z.unknown()),
});

export type Run = z.infer<typeof runSchema>;

/** Every escape. Progress and stars are worked out from these. */
export const runs = new Shelf('runs', runSchema);

/** The same moves under the same name are one entry, however often they are played. */
export const entryOf = ({ room, moves, name, isHinted }: Run) =>
  JSON.stringify([room, moves, name, isHinted]);

/** Entries by room, best first: the faster, then the unhinted, then the earlier. */
export function ranked(all: readonly Run[]): Map<string, Run[]> {
  const byRoom = new Map<string, Run[]>();
  const entries = new Set<string>();
  // A restore sets the other version of a renamed run aside as deleted.
  const live = all.filter((run) => run.deletedAt === null);
  for (const run of live.sort(
    (a, b) => a.time - b.time || +a.isHinted - +b.isHinted || a.playedAt - b.playedAt,
  )) {
    if (entries.has(entryOf(run))) continue;
    entries.add(entryOf(run));
    byRoom.set(run.room, [...(byRoom.get(run.room) ?? []), run]);
  }
  return byRoom;
}

/** The stored runs that a player's history retraces up to `now`. */
async function runsAlong({ level, session }: Player, now: Frame): Promise<Run[]> {
  const [room, moves] = [contentKey(level), makeMoves(commandsOf({ ...session, now }))];
  const { records } = await runs.list();
  return records.filter((run) => run.deletedAt === null && run.room === room && run.moves === moves);
}

/** The run of each finished game. Once its ending has been left, someone else may be at the keys. */
const recorded = new WeakMap<object, { run: Run; isLeft: boolean }>();

export const runOf = (player: Player): Run | undefined => recorded.get(player.session.now.game)?.run;

function store(game: object, run: Run): void {
  recorded.set(game, { run, isLeft: false });
  void runs.write(run, null);
}

/** A game saved by the first release forgot that an earlier escape had help. Its run did not. */
async function recallMarks(player: Player): Promise<void> {
  for (const frame of allFrames(player.session)) {
    const found = frame.game.status === 'escaped' ? await runsAlong(player, frame) : [];
    if (found.length > 0 && found.every((run) => run.isHinted)) player.markLine(frame);
  }
}

/** Scores each escape that the player makes, as a record of its own, until the returned function is called. */
export function recordEscapes(player: Player, note?: () => Partial<Run>): () => void {
  const { level } = player;
  const room = contentKey(level);
  if (!player.store.getState().playback) void recallMarks(player);
  return player.store.subscribe(({ session, escape, hintedDepth }, before) => {
    const left = session.now !== before.session.now && recorded.get(before.session.now.game);
    if (left) left.isLeft = true;
    if (!escape || escape === before.escape) return;
    const { game } = escape;
    const isHinted = hintedDepth >= escape.depth || hasHelp(room);
    const run = stamped<Run>({
      room,
      level: toLevelFile(level),
      name: useSettings.getState().playerName,
      playedAt: Date.now(),
      time: game.time,
      par: parOf(level),
      score: level.rules.timeLimit - game.time,
      moves: makeMoves(commandsOf(session)),
      isHinted,
      daily: null,
      ...note?.(),
    });
    store(game, run);
    if (!isHinted) return;
    forgetHelp(room);
    player.markLine(escape);
  });
}

/** Names the run on show. One that was named and left keeps its name, and the new name gets an entry of its own. */
export function renameRun(player: Player, name: string): void {
  const { game } = player.session.now;
  const own = recorded.get(game);
  if (!own) return;
  const { run, isLeft } = own;
  const renamed = { ...run, name, revision: run.revision + 1, updatedAt: Date.now() };
  store(game, isLeft && run.name ? stamped<Run>({ ...renamed, playedAt: Date.now() }) : renamed);
}
