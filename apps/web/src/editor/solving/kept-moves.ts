import { commandsIn, makeMoves, readLevel, toLevelFile, type Level } from '@critical-mass/level';
import * as z from 'zod/mini';
import type { PausedTest } from '../model/editor.ts';

// Like the undo history that leads back to them, these last through a reload and belong to one tab.
const keyOf = (sort: 'solved' | 'paused', id: string) => `critical-mass.${sort}.${id}`;

function keep(key: string, value: object | null): void {
  try {
    if (value) sessionStorage.setItem(key, JSON.stringify(value));
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is full or blocked. The moves can be found, or played, again.
  }
}

function kept(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '');
  } catch {
    return null;
  }
}

/** Keeps a room as it was when it was last escapable, with that escape as its solution. */
export function keepSolved(id: string, level: Level | undefined): void {
  if (level) keep(keyOf('solved', id), toLevelFile(level));
}

export const keptSolved = (id: string): Level | null => readLevel(kept(keyOf('solved', id))).level;

const pausedSchema = z.object({
  level: z.unknown(),
  moves: z.string(),
  isRealStart: z.boolean(),
  leftAt: z.number(),
});

export function keepPaused(id: string, paused: PausedTest | null): void {
  keep(
    keyOf('paused', id),
    paused && {
      ...paused,
      level: toLevelFile(paused.level),
      commands: undefined,
      moves: makeMoves(paused.commands),
    },
  );
}

export function keptPaused(id: string): PausedTest | null {
  const { data } = pausedSchema.safeParse(kept(keyOf('paused', id)));
  const level = data && readLevel(data.level).level;
  return level
    ? { level, commands: commandsIn(data.moves), isRealStart: data.isRealStart, leftAt: data.leftAt }
    : null;
}
