import { openSession, play, restart, seek, type Session } from '@critical-mass/core';
import { contentKey, makeMoves, parseMoves, type Level } from '@critical-mass/level';
import * as z from 'zod/mini';
import { redirect } from '@critical-mass/ui/route.ts';
import { localKeys, readLocal, removeLocal, writeLocal } from '@critical-mass/storage/local.ts';
import { clamp } from '@critical-mass/ui/clamp.ts';
import { allFrames, Player } from './player.ts';

const MOST_GAMES = 30;
const SAVE_AFTER_MS = 500;
const RESTART = '!';

const gameSchema = z.object({
  version: z.literal(1),
  /** One move string for each step of history, or `!` for a restart, with spaces between. */
  steps: z.string(),
  position: z.int(),
  isHinted: z.boolean(),
  updatedAt: z.number(),
});

const lastSchema = z.object({
  version: z.literal(1),
  key: z.string(),
  title: z.string(),
  hash: z.string().check(z.startsWith('#/')),
});

const savedAt = (name: string) => gameSchema.safeParse(readLocal(name)).data;

function stepsOf(session: Session): string {
  const steps = allFrames(session).map(({ cause, joined }) => {
    if (cause === 'start') return '';
    return (joined ? '' : ' ') + (cause === 'restart' ? RESTART : makeMoves([cause]));
  });
  return steps.join('').trimStart();
}

function sessionOf(level: Level, steps: string): Session {
  return steps.split(' ').reduce((session, step) => {
    const parsed = parseMoves(step);
    return parsed.ok ? play(session, parsed.commands).session : restart(session);
  }, openSession(level));
}

/** The time of the save that each player's history already holds. */
const knownSave = new WeakMap<Player, number>();

/** A player for the room, where its game was left if there is one. */
export function resumeGame(level: Level): Player {
  const saved = savedAt(`game.${contentKey(level)}`);
  if (!saved) return new Player(level);
  const session = sessionOf(level, saved.steps);
  const position = clamp(saved.position, 0, session.now.depth);
  const player = new Player(level, {
    session: seek(session, position - session.now.depth),
    isHinted: saved.isHinted,
  });
  knownSave.set(player, saved.updatedAt);
  return player;
}

function forgetOldest(): void {
  const names = localKeys('game.');
  if (names.length <= MOST_GAMES) return;
  const age = (name: string) => savedAt(name)?.updatedAt ?? 0;
  for (const name of names.sort((a, b) => age(b) - age(a)).slice(MOST_GAMES)) removeLocal(name);
}

/** Saves the game soon after each move, and when the page goes. `hash` is the address at which to continue it. */
export function keepGame(player: Player, hash: string): () => void {
  const { level } = player;
  const key = contentKey(level);
  /** A game of this room from another tab, or from before a replay. It stays in the history, behind a restart. */
  let earlier = { steps: '', depth: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    const { session, isHinted, playback } = player.store.getState();
    const isDue = timer !== undefined && !playback;
    clearTimeout(timer);
    timer = undefined;
    if (!isDue) return;
    if (session.now.game.status === 'escaped') {
      removeLocal(`game.${key}`);
      return;
    }
    const stored = savedAt(`game.${key}`);
    if (stored && stored.updatedAt !== knownSave.get(player)) {
      const steps = `${stored.steps} ${RESTART} `;
      earlier = { steps, depth: sessionOf(level, steps).now.depth };
    }
    const [steps, position, updatedAt] = [
      earlier.steps + stepsOf(session),
      earlier.depth + session.now.depth,
      Date.now(),
    ];
    knownSave.set(player, updatedAt);
    writeLocal(`game.${key}`, { version: 1, steps, position, isHinted, updatedAt });
    writeLocal('last-game', { version: 1, key, title: level.title, hash });
    forgetOldest();
  }

  const unsubscribe = player.store.subscribe(({ playback }, before) => {
    timer ??= setTimeout(flush, SAVE_AFTER_MS);
    if (playback || !before.playback) return;
    // A replay that is taken over is a game like any other, and a reload must not start the replay again.
    queueMicrotask(() => {
      flush();
      redirect(hash);
    });
  });
  document.addEventListener('visibilitychange', flush);
  window.addEventListener('pagehide', flush);
  return () => {
    flush();
    unsubscribe();
    document.removeEventListener('visibilitychange', flush);
    window.removeEventListener('pagehide', flush);
  };
}

/** The game that was played last, if it is unfinished. */
export function lastGame(): { title: string; hash: string } | null {
  const last = lastSchema.safeParse(readLocal('last-game')).data;
  return last && savedAt(`game.${last.key}`) ? last : null;
}
