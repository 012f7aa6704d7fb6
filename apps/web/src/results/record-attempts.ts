import { commandsOf, type Command } from '@critical-mass/core';
import { followAttempt, HINT, LIMITS, makeMoves, RESTART, UNDO } from '@critical-mass/level';
import { stepBetween, type Player, type PlayerState } from '@critical-mass/player/player.ts';
import { keyOf } from '../play/room-key.ts';
import { amendDiary, readDiary, type Diary } from './diary.ts';

const SAVE_AFTER_MS = 500;
/** A longer pause between two moves is taken for a break. */
const LONGEST_PAUSE_SECONDS = 120;

const lettersOf = (commands: readonly Command[]) => commands.map((command) => makeMoves([command])).join('');

const flushes = new Set<() => void>();

/** Writes down what is being played right now, so that results hold the last move too. */
export function flushAttempts(): void {
  for (const flush of flushes) flush();
}

/**
 * Keeps the diary of a room from the state `since` on, until the returned function is called. Whatever the player does to
 * the history comes down to moves taken back and moves made.
 */
export function recordAttempts(player: Player, since: PlayerState): () => void {
  const room = keyOf(player.level);
  let open = resumable(player, since, readDiary(room));
  /** The moves that the open attempt has not taken back. */
  let line = open ? lettersOf(commandsOf(since.session)) : '';
  let lastAt = open?.at ?? 0;
  let activeAt = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    const attempt = timer !== undefined && open;
    timer = undefined;
    if (attempt)
      amendDiary(room, ({ attempts }) => ({
        attempts: [...attempts.filter(({ at }) => at !== attempt.at), attempt].slice(-LIMITS.attempts),
      }));
  }

  function add(letters: string): void {
    const pause = Math.min(LONGEST_PAUSE_SECONDS, (performance.now() - activeAt) / 1000);
    activeAt = performance.now();
    open ??= { at: (lastAt = Math.max(Date.now(), lastAt + 1)), duration: 0, trace: '' };
    open = {
      at: open.at,
      duration: open.duration + pause,
      trace: (open.trace + letters).slice(0, LIMITS.commands),
    };
    timer ??= setTimeout(save, SAVE_AFTER_MS);
  }

  function close(): void {
    save();
    [open, line] = [undefined, ''];
  }

  function follow({ session, hints, playback }: PlayerState, before: PlayerState): void {
    if (playback) return;
    // Taking a replay over is help, and its moves come with it.
    const helps = hints - before.hints + Number(before.playback !== null);
    if (helps > 0) add(HINT.repeat(helps));
    const { now } = session;
    if (now === before.session.now) return;
    if (now.cause === 'restart' && now.previous === before.session.now) {
      if (open) add(RESTART);
      close();
      return;
    }
    const step = open && line.length > 0 && stepBetween(before.session.now, now);
    const next = step
      ? line + lettersOf(step.map(({ cause }) => cause as Command))
      : lettersOf(commandsOf(session));
    // Going back and forth over an escape that is already written down is no new attempt.
    if (
      !open &&
      (next === '' ||
        !stepBetween(before.session.now, now) ||
        session.undone ||
        before.session.undone?.frame === now)
    )
      return;
    let shared = step ? line.length : 0;
    while (shared < line.length && line[shared] === next[shared]) shared++;
    add(UNDO.repeat(line.length - shared) + next.slice(shared));
    line = next;
    if (now.game.status === 'escaped') close();
  }

  // This code is loaded on demand, and the first moves may not have waited for it.
  const present = player.store.getState();
  if (
    present.session !== since.session &&
    !present.playback &&
    !open &&
    commandsOf(present.session).length > 0
  ) {
    add((line = lettersOf(commandsOf(present.session))));
    if (present.session.now.game.status === 'escaped') close();
  } else follow(present, since);

  const unsubscribe = player.store.subscribe(follow);
  flushes.add(save);
  window.addEventListener('pagehide', save);
  return () => {
    save();
    unsubscribe();
    flushes.delete(save);
    window.removeEventListener('pagehide', save);
  };
}

/** A game that is taken up where it was left goes on with the same attempt. */
function resumable({ level }: Player, { session, playback }: PlayerState, { attempts }: Diary) {
  const last = attempts.at(-1);
  const { ending, commands } = followAttempt(level, last ?? { trace: RESTART });
  const isOver = ending === 'escaped' || last?.trace.endsWith(RESTART);
  return !isOver && !playback && lettersOf(commands) === lettersOf(commandsOf(session)) ? last : undefined;
}
