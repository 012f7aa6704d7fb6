import { replay, start } from '@critical-mass/core';
import {
  commandsIn,
  contentKey,
  makeMoves,
  validate,
  type Draft,
  type Escape,
  type Level,
} from '@critical-mass/level';
import type { Verdict } from '@critical-mass/solver';
import { rawKeys, readRaw, writeRaw } from '@critical-mass/storage/raw-local.ts';
import * as z from 'zod/mini';
import { withBest } from './named-solutions.ts';
import { draftOf, rooms } from './records.ts';

// What the solver has found out, by how a room plays. It can all be found again, so a refused write is no loss.
const PREFIX = 'finding.';
/** Each edit leaves a finding behind. They are cleared out once there are this many more than rooms. */
const MOST_SPARE = 300;

const schema = z.object({
  version: z.literal(1),
  verdict: z.enum(['solved', 'unsolvable', 'unknown']),
  moves: z.string(),
  difficulty: z.nullable(z.int()),
  /** An intended solution that an edit has broken, and what it was mended to. */
  mended: z.optional(z.object({ from: z.string(), to: z.string() })),
});

export interface Finding {
  readonly verdict: Verdict['verdict'];
  readonly best: Escape | null;
  readonly difficulty: number | null;
}

const entryOn = (draft: Draft) => schema.safeParse(readRaw(PREFIX + contentKey(draft))).data;

export function findingOn(level: Level): Finding | null {
  const data = entryOn(level);
  if (!data) return null;
  const { verdict, difficulty } = data;
  if (verdict !== 'solved') return { verdict, best: null, difficulty };
  const commands = commandsIn(data.moves);
  const { status, time } = replay(start(level).game, commands);
  return status === 'escaped' ? { verdict, best: { commands, time }, difficulty } : null;
}

let writes = 0;

/** Adds to what is known: a slower escape, or none, replaces nothing. */
export function keepFinding(
  level: Level,
  verdict: Verdict,
  difficulty: number | null = null,
  mended?: string,
): void {
  const known = findingOn(level);
  const found = verdict.verdict === 'solved' ? verdict : null;
  const best = known?.best && known.best.time <= (found?.time ?? Infinity) ? known.best : found;
  writeRaw(PREFIX + contentKey(level), {
    version: 1,
    verdict: best ? 'solved' : known?.verdict === 'unsolvable' ? known.verdict : verdict.verdict,
    moves: makeMoves(best?.commands ?? []),
    difficulty: difficulty ?? known?.difficulty ?? null,
    mended: mended ? { from: level.solution, to: mended } : entryOn(level)?.mended,
  });
  if (writes++ % MOST_SPARE === 0) void forgetSpare();
}

async function forgetSpare(): Promise<void> {
  const keys = rawKeys(PREFIX);
  if (keys.length <= MOST_SPARE) return;
  const { records } = await rooms.list();
  if (keys.length <= records.length + MOST_SPARE) return;
  const wanted = new Set(
    records.flatMap((record) => draftOf(record) ?? []).map((draft) => PREFIX + contentKey(draft)),
  );
  for (const key of keys) if (!wanted.has(key)) writeRaw(key, undefined);
}

/** The room as it goes to players: its intended solution mended, and its par the best known. */
export function withBestKnown<Room extends Draft>(draft: Room): Room | Level {
  const entry = entryOn(draft);
  if (!entry) return draft;
  const { level } = validate(
    entry.mended?.from === draft.solution ? { ...draft, solution: entry.mended.to } : draft,
  );
  const best = level && findingOn(level)?.best;
  return best ? withBest(level, best) : draft;
}
