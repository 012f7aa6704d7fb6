import {
  DIRECTIONS,
  isInside,
  itemAt,
  neighbour,
  openReplay,
  openSession,
  pace,
  play,
  redo,
  restart,
  sameCell,
  seek,
  undo,
  walkTo,
  type Cell,
  type Command,
  type Frame,
  type Pacing,
  type Refusal,
  type Session,
} from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { createStore, type StoreApi } from 'zustand';

export interface Playback {
  readonly isRunning: boolean;
  readonly speed: number;
  /** Set for a history with jumps in it, from which no game can go on. */
  readonly isSealed?: boolean;
}

/** Why Homer would not walk or pace where he was asked to. */
export interface Balk {
  readonly balk: 'no-route' | 'not-beside' | Extract<Pacing, { ok: false }>['reason'];
}

export interface PlayerState {
  readonly session: Session;
  readonly refusal: Refusal | Balk | null;
  /** Set while someone else's moves are being watched. */
  readonly playback: Playback | null;
  /** Whether the player has had help, from a hint or a replay taken over, that no escape has been marked for yet. */
  readonly isHinted: boolean;
  /** History up to this depth led to a marked escape. Playing on from any of it is help again. */
  readonly hintedDepth: number;
  /** How many hints this player has been given. */
  readonly hints: number;
  /** The latest escape that was played, rather than reached through history. */
  readonly escape: Frame | null;
  /** Lines of play that were undone and then played over, the latest first. */
  readonly abandoned: readonly Line[];
}

type Line = Pick<PlayerState, 'session' | 'hintedDepth'>;

/** Taking back fewer moves than this is a correction, and leaves no line worth keeping. */
const LEAST_ABANDONED = 4;
const MOST_LINES = 10;

const toEnd = (session: Session) => seek(session, allFrames(session).length - 1 - session.now.depth);

function abandonedBy({ session, hintedDepth, abandoned }: PlayerState): readonly Line[] {
  const end = session.undone && toEnd(session);
  if (!end || end.now.depth - session.now.depth < LEAST_ABANDONED) return abandoned;
  return [{ session: end, hintedDepth }, ...abandoned].slice(0, MOST_LINES);
}

/** What else changes when a move or a restart leads to `next`, in place of whatever was undone. */
function playingOn(state: PlayerState, next: Frame): Partial<PlayerState> {
  const { now } = state.session;
  if (next === now) return {};
  const isHinted = state.isHinted || (now.depth < state.hintedDepth && now.game.status !== 'escaped');
  const hintedDepth = Math.min(state.hintedDepth, now.depth);
  const abandoned = abandonedBy(state);
  if (next.game.status !== 'escaped') return { isHinted, hintedDepth, abandoned };
  return { abandoned, isHinted: false, hintedDepth: isHinted ? next.depth : hintedDepth, escape: next };
}

/** One level being played. Every kind of input ends in one of these calls. */
export class Player {
  readonly level: Level;
  readonly store: StoreApi<PlayerState>;

  constructor(level: Level, state: Partial<PlayerState> = {}) {
    this.level = level;
    this.store = createStore<PlayerState>(() => ({
      session: state.session ?? openSession(level),
      refusal: null,
      playback: null,
      isHinted: false,
      hintedDepth: 0,
      hints: 0,
      escape: null,
      abandoned: [],
      ...state,
    }));
  }

  get session(): Session {
    return this.store.getState().session;
  }

  /** Plays commands as one step of history. During a replay, that takes it over. */
  play(commands: readonly Command[]): void {
    if (this.session.now.game.status === 'playing') this.takeOver();
    this.store.setState((state) => {
      const played = play(state.session, commands);
      return { ...played, ...playingOn(state, played.session.now) };
    });
  }

  /** Walks to a cell by a safe route. A piece beside Homer is moved into, as its arrow key would. */
  goTo(cell: Cell): void {
    const { game } = this.session.now;
    if (game.status !== 'playing' || sameCell(cell, game.homer) || !isInside(game.world, cell)) return;
    const kind = itemAt(game, cell)?.kind;
    const towards = kind && DIRECTIONS.find((each) => sameCell(neighbour(game.homer, each), cell));
    const commands = towards ? [towards] : walkTo(game, cell);
    if (commands) this.play(commands);
    else if (kind?.touch === 'block') this.store.setState({ refusal: { reason: 'blocked', kind } });
    else
      this.store.setState({
        refusal: { balk: kind && kind.touch !== 'collect' ? 'not-beside' : 'no-route' },
      });
  }

  pace(): void {
    const { game } = this.session.now;
    if (game.status !== 'playing') return;
    const pacing = pace(game);
    if (pacing.ok) this.play(pacing.commands);
    else this.store.setState({ refusal: { balk: pacing.reason } });
  }

  travel(move: (session: Session) => Session): void {
    this.store.setState(({ session, playback }) => ({
      session: move(session),
      refusal: null,
      playback: playback && { ...playback, isRunning: false },
    }));
  }

  /** A held undo or redo stops at a restart; crossing one takes a new press. */
  undo({ isRepeat = false } = {}): void {
    if (!isRepeat || this.session.now.cause !== 'restart') this.travel(undo);
  }

  redo({ isRepeat = false } = {}): void {
    if (!isRepeat || this.session.undone?.frame.cause !== 'restart') this.travel(redo);
  }

  /** A replay goes back to its start and keeps its moves. */
  restart(): void {
    if (this.store.getState().playback) this.travel((session) => seek(session, -session.now.depth));
    else
      this.store.setState((state) => {
        const session = restart(state.session);
        return { session, refusal: null, ...playingOn(state, session.now) };
      });
  }

  /** Goes to the end of the line that was abandoned last. The present one joins the back of the queue. */
  switchLine(): void {
    this.store.setState(({ session, hintedDepth, abandoned: [line, ...rest] }) =>
      line ? { ...line, refusal: null, abandoned: [...rest, { session: toEnd(session), hintedDepth }] } : {},
    );
  }

  markHinted(): void {
    this.store.setState({ isHinted: true });
  }

  countHint(): void {
    this.store.setState(({ hints }) => ({ isHinted: true, hints: hints + 1 }));
  }

  /** Marks the history that leads to an escape. */
  markLine({ depth }: Frame): void {
    this.store.setState(({ hintedDepth }) => ({ hintedDepth: Math.max(hintedDepth, depth) }));
  }

  setPlayback(change: Partial<Playback>): void {
    this.store.setState(({ playback }) => ({ playback: playback && { ...playback, ...change } }));
  }

  togglePlayback(): void {
    const isRunning = !this.store.getState().playback?.isRunning;
    if (isRunning && !this.session.undone) this.restart();
    this.setPlayback({ isRunning });
  }

  /** One step of a running replay. */
  advance(): void {
    this.store.setState(({ session }) => ({ session: redo(session) }));
    if (!this.session.undone) this.setPlayback({ isRunning: false });
  }

  takeOver(): void {
    const { playback, session } = this.store.getState();
    if (playback)
      this.store.setState({ playback: null, isHinted: true, session: { ...session, undone: null } });
  }
}

export function watching(level: Level, commands: readonly Command[], isRunning = true): Player {
  return new Player(level, { session: openReplay(level, commands), playback: { isRunning, speed: 1 } });
}

/** Every frame of a session in order, the undone ones included. */
export function allFrames({ now, undone }: Session): Frame[] {
  const frames: Frame[] = [];
  for (let frame: Frame | null = now; frame; frame = frame.previous) frames.push(frame);
  frames.reverse();
  for (let next = undone; next; next = next.rest) frames.push(next.frame);
  return frames;
}

/** The frames that lead from `from` to `to` in one step of history; null if there is no such step. */
export function stepBetween(from: Frame, to: Frame): Frame[] | null {
  const frames = [to];
  let first = to;
  while (first.joined && first.previous && first.previous !== from) frames.push((first = first.previous));
  return first.previous === from && first.cause !== 'restart' ? frames.reverse() : null;
}
