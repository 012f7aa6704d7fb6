import { openSession, play, restart, seek, type Session } from '@critical-mass/core';
import { contentKey, makeMoves, parseMoves, type Level } from '@critical-mass/level';
import * as z from 'zod/mini';
import { localKeys, readLocal, removeLocal, writeLocal } from '../storage/local.ts';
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

/** A player for the room, where its game was left if there is one. */
export function resumeGame(level: Level): Player {
  const saved = savedAt(`game.${contentKey(level)}`);
  if (!saved) return new Player(level);
  let session = openSession(level);
  for (const step of saved.steps.split(' ')) {
    const parsed = parseMoves(step);
    session = parsed.ok ? play(session, parsed.commands).session : restart(session);
  }
  const position = Math.min(Math.max(saved.position, 0), session.now.depth);
  return new Player(level, {
    session: seek(session, position - session.now.depth),
    isHinted: saved.isHinted,
  });
}

function save(player: Player, key: string, hash: string): void {
  const { session, isHinted, playback } = player.store.getState();
  if (playback) return;
  if (session.now.game.status === 'escaped') {
    removeLocal(`game.${key}`);
    return;
  }
  writeLocal(`game.${key}`, {
    version: 1,
    steps: stepsOf(session),
    position: session.now.depth,
    isHinted,
    updatedAt: Date.now(),
  });
  writeLocal('last-game', { version: 1, key, title: player.level.title, hash });
  const names = localKeys('game.');
  if (names.length <= MOST_GAMES) return;
  const age = (name: string) => savedAt(name)?.updatedAt ?? 0;
  for (const name of names.sort((a, b) => age(b) - age(a)).slice(MOST_GAMES)) removeLocal(name);
}

/** Saves the game soon after each move, and when the page goes. `hash` is the address at which to continue it. */
export function keepGame(player: Player, hash: string): () => void {
  const key = contentKey(player.level);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save(player, key, hash);
  };
  const unsubscribe = player.store.subscribe(() => (timer ??= setTimeout(flush, SAVE_AFTER_MS)));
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
