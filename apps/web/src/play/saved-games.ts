import type { Session } from '@critical-mass/core';
import { contentKey, toLevelFile, type Level } from '@critical-mass/level';
import { newId } from '@critical-mass/storage/shelf.ts';
import { entryMark, markEntry, redirect, useRoute } from '@critical-mass/ui/route.ts';
import { historyOf, joinHistories, playerOf, type GameHistory } from './game-history.ts';
import { readGame, writeGame, type GameRecord } from './game-records.ts';
import { allFrames, Player } from '@critical-mass/player/player.ts';

const SAVE_AFTER_MS = 500;

/** A copy of a longer link with each of a pack's games would soon fill storage. */
export const LONGEST_SAVED_ADDRESS = 20_000;

/** What one player knows of its room's stored game. */
interface Lineage {
  readonly writer: string;
  /** The last save by anyone else that this player's own saves include. */
  base?: GameRecord;
  /** A game from another tab, or from before a replay. It is saved in front of the player's own. */
  earlier?: GameHistory;
}

const lineages = new WeakMap<Player, Lineage>();

/** Players that have escaped, by the mark on their entry in the browser's history. Back finds the ending as it was left. */
const escaped = new Map<unknown, Player>();

/** A player for the room, where its game was left if there is one. */
export function resumeGame(level: Level): Player {
  const ended = escaped.get(entryMark());
  if (ended?.session.now.game.status === 'escaped' && contentKey(ended.level) === contentKey(level))
    return ended;
  const base = readGame(contentKey(level));
  const player = base ? playerOf(level, base) : new Player(level);
  lineages.set(player, { writer: newId(), base });
  return player;
}

function isFinished(session: Session): boolean {
  const last = allFrames(session).at(-1);
  return (last?.cause === 'restart' ? last.previous : last)?.game.status === 'escaped';
}

const isKnown = (stored: GameRecord, { writer, base }: Lineage) =>
  stored.writer === writer || (stored.updatedAt === base?.updatedAt && stored.steps === base.steps);

/** Saves the game soon after each move, and when the page goes. `address` is where to continue it. */
export function keepGame(player: Player, address: string, caption?: string): () => void {
  const room = contentKey(player.level);
  const lineage = lineages.get(player) ?? { writer: newId() };
  lineages.set(player, lineage);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    const { session, hintedDepth } = player.store.getState();
    const stored = readGame(room);
    const other = stored && !isKnown(stored, lineage) ? stored : null;
    if (session.now.game.status === 'escaped') {
      // Another tab's game is still unfinished, and may have had the same help.
      writeGame(room, other && { ...other, isHinted: other.isHinted || hintedDepth >= session.now.depth });
      return;
    }
    if (other) lineage.base = lineage.earlier = other;
    const own = historyOf(player);
    const history = lineage.earlier ? joinHistories(lineage.earlier, own) : own;
    if (history.steps === '') return;
    writeGame(room, {
      version: 1,
      ...history,
      updatedAt: Date.now(),
      writer: lineage.writer,
      time: session.now.game.time,
      ...(!lineage.earlier && isFinished(session) && { isFinished: true }),
      level: toLevelFile(player.level),
      ...(address.length <= LONGEST_SAVED_ADDRESS && { address, caption }),
    });
  }

  function flush(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save();
  }

  const unsubscribe = player.store.subscribe(({ session, playback }, before) => {
    if (playback || session === before.session) return;
    timer ??= setTimeout(flush, SAVE_AFTER_MS);
    if (session.now.game.status === 'escaped') {
      escaped.set(lineage.writer, player);
      markEntry(lineage.writer);
    }
    if (!before.playback) return;
    // A replay that is taken over is a game like any other, and a reload must not start the replay again.
    queueMicrotask(() => {
      flush();
      if (player.session.now.game.status !== 'escaped') redirect(address);
    });
  });
  // The next screen reads the game before this one is taken down.
  const unfollow = useRoute.subscribe(flush);
  document.addEventListener('visibilitychange', flush);
  window.addEventListener('pagehide', flush);
  return () => {
    flush();
    unsubscribe();
    unfollow();
    document.removeEventListener('visibilitychange', flush);
    window.removeEventListener('pagehide', flush);
  };
}
