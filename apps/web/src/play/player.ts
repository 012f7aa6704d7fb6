import {
  openReplay,
  openSession,
  play,
  redo,
  restart,
  seek,
  undo,
  type Command,
  type Refusal,
  type Session,
} from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { createStore, type StoreApi } from 'zustand';

export interface Playback {
  readonly isRunning: boolean;
  readonly speed: number;
}

export interface PlayerState {
  readonly session: Session;
  readonly refusal: Refusal | null;
  /** Set while someone else's moves are being watched. */
  readonly playback: Playback | null;
  /** Whether the player has had a hint, or taken over a replay. */
  readonly isHinted: boolean;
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
      ...state,
    }));
  }

  /** Plays commands as one step of history. During a replay, that takes it over. */
  play(commands: readonly Command[]): void {
    if (this.store.getState().session.now.game.status === 'playing') this.takeOver();
    this.store.setState((state) => play(state.session, commands));
  }

  travel(move: (session: Session) => Session): void {
    this.store.setState(({ session, playback }) => ({
      session: move(session),
      refusal: null,
      playback: playback && { ...playback, isRunning: false },
    }));
  }

  undo(): void {
    this.travel(undo);
  }

  redo(): void {
    this.travel(redo);
  }

  /** A replay goes back to its start and keeps its moves. */
  restart(): void {
    this.travel(this.store.getState().playback ? (session) => seek(session, -session.now.depth) : restart);
  }

  markHinted(): void {
    this.store.setState({ isHinted: true });
  }

  setPlayback(change: Partial<Playback>): void {
    this.store.setState(({ playback }) => ({ playback: playback && { ...playback, ...change } }));
  }

  /** One step of a running replay. */
  advance(): void {
    this.store.setState(({ session }) => ({ session: redo(session) }));
    if (!this.store.getState().session.undone) this.setPlayback({ isRunning: false });
  }

  takeOver(): void {
    const { playback, session } = this.store.getState();
    if (playback)
      this.store.setState({ playback: null, isHinted: true, session: { ...session, undone: null } });
  }
}

export function watching(level: Level, commands: readonly Command[]): Player {
  return new Player(level, { session: openReplay(level, commands), playback: { isRunning: true, speed: 1 } });
}
