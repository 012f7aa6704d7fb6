import type { Outcome, Refusal } from './events.ts';
import type { Command, Setup } from './game.ts';
import { start } from './start.ts';
import { step } from './step.ts';

/** One position in a session's history, and how it came about. */
export interface Frame extends Outcome {
  readonly cause: Command | 'start' | 'restart';
  /** True if it is undone together with the frame before it. */
  readonly joined: boolean;
  readonly previous: Frame | null;
  /** How many frames come before it. */
  readonly depth: number;
}

interface Undone {
  readonly frame: Frame;
  readonly rest: Undone | null;
}

/** A game with its history. Both directions are linked lists, so a long game makes no move slower. */
export interface Session {
  readonly first: Frame;
  readonly now: Frame;
  readonly undone: Undone | null;
}

export interface Played {
  readonly session: Session;
  /** Why the first refused command was refused. */
  readonly refusal: Refusal | null;
}

export function openSession(setup: Setup): Session {
  const first: Frame = { ...start(setup), cause: 'start', joined: false, previous: null, depth: 0 };
  return { first, now: first, undone: null };
}

/** Plays commands as one step of history, skipping those that are refused. */
export function play(session: Session, commands: readonly Command[]): Played {
  let { now } = session;
  let refusal: Refusal | null = null;
  for (const cause of commands) {
    const result = step(now.game, cause);
    if (result.ok) {
      const { game, events } = result;
      now = { game, events, cause, joined: now !== session.now, previous: now, depth: now.depth + 1 };
    } else refusal ??= result.refusal;
  }
  return { session: now === session.now ? session : { first: session.first, now, undone: null }, refusal };
}

/** Goes back to second 0 as a new step of history, so that it can be undone. */
export function restart(session: Session): Session {
  const { first, now } = session;
  if (now.game === first.game) return session;
  return { first, now: { ...first, cause: 'restart', previous: now, depth: now.depth + 1 }, undone: null };
}

function back(session: Session): Session {
  const { first, now, undone } = session;
  return now.previous ? { first, now: now.previous, undone: { frame: now, rest: undone } } : session;
}

function forward(session: Session): Session {
  const { first, undone } = session;
  return undone ? { first, now: undone.frame, undone: undone.rest } : session;
}

export function undo(session: Session): Session {
  let current = session;
  while (current.now.joined) current = back(current);
  return back(current);
}

export function redo(session: Session): Session {
  let current = forward(session);
  while (current.undone?.frame.joined) current = forward(current);
  return current;
}

/** Moves through history by single frames: forward for a positive count, back for a negative one. */
export function seek(session: Session, frames: number): Session {
  let current = session;
  for (let done = 0; done < Math.abs(frames); done++) current = frames < 0 ? back(current) : forward(current);
  return current;
}

/** The frames of the present attempt, from its start or restart up to now. */
export function attemptOf(session: Session): Frame[] {
  const frames: Frame[] = [];
  for (let frame: Frame | null = session.now; frame; frame = frame.previous) {
    frames.push(frame);
    if (frame.cause === 'restart') break;
  }
  return frames.reverse();
}

/** The commands that lead from second 0 to the present position. */
export function commandsOf(session: Session): Command[] {
  return attemptOf(session).flatMap(({ cause }) => (cause === 'start' || cause === 'restart' ? [] : [cause]));
}

/** A session at second 0 with the commands ahead of it, one step of redo each. */
export function openReplay(setup: Setup, commands: readonly Command[]): Session {
  const end = commands.reduce((session, command) => play(session, [command]).session, openSession(setup));
  return seek(end, -commands.length);
}
