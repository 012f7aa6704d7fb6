import { openSession, play, restart, seek, type Session } from '@critical-mass/core';
import { makeMoves, parseMoves, type Level } from '@critical-mass/level';
import { clamp } from '@critical-mass/ui/clamp.ts';
import { allFrames, Player } from '@critical-mass/player/player.ts';

const RESTART = '!';

/** A player's history as text, with its marks of help. */
export interface GameHistory {
  /** One move string for each step of history, or `!` for a restart, with spaces between. */
  readonly steps: string;
  readonly position: number;
  readonly isHinted: boolean;
  readonly hintedDepth: number;
}

export function historyOf(player: Player): GameHistory {
  const { session, isHinted, hintedDepth } = player.store.getState();
  const steps = allFrames(session).map(({ cause, joined }) => {
    if (cause === 'start') return '';
    return (joined ? '' : ' ') + (cause === 'restart' ? RESTART : makeMoves([cause]));
  });
  return { steps: steps.join('').trimStart(), position: session.now.depth, isHinted, hintedDepth };
}

export function playerOf(level: Level, { steps, position, isHinted, hintedDepth }: GameHistory): Player {
  const end = steps.split(' ').reduce((session: Session, step) => {
    const parsed = parseMoves(step);
    return parsed.ok ? play(session, parsed.commands).session : restart(session);
  }, openSession(level));
  const session = seek(end, clamp(position, 0, end.now.depth) - end.now.depth);
  return new Player(level, { session, isHinted, hintedDepth });
}

/** Two games of one room as one: the earlier stays in the history, behind a restart. */
export function joinHistories(earlier: GameHistory, later: GameHistory): GameHistory {
  // A restart straight after another, or before any move, makes no frame.
  const behind = `${earlier.steps} ${RESTART}`.replace(/^[\s!]+/, '').replace(/![\s!]*/g, '! ');
  const depth = behind.replaceAll(' ', '').length;
  const hintedBehind = earlier.isHinted ? depth : earlier.hintedDepth;
  return {
    steps: behind + later.steps,
    position: depth + later.position,
    isHinted: later.isHinted,
    hintedDepth: later.hintedDepth > 0 ? depth + later.hintedDepth : hintedBehind,
  };
}
