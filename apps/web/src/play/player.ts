import {
  openSession,
  play,
  redo,
  restart,
  undo,
  type Command,
  type Refusal,
  type Session,
} from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { createStore } from 'zustand';

export interface PlayerState {
  readonly session: Session;
  readonly refusal: Refusal | null;
}

/** One level being played. Every kind of input ends in one of these calls. */
export function createPlayer(level: Level, session: Session = openSession(level)) {
  const store = createStore<PlayerState>(() => ({ session, refusal: null }));
  const travel = (move: (session: Session) => Session) => () =>
    store.setState((state) => ({ session: move(state.session), refusal: null }));
  return {
    level,
    store,
    play: (commands: readonly Command[]) => store.setState((state) => play(state.session, commands)),
    undo: travel(undo),
    redo: travel(redo),
    restart: travel(restart),
  };
}

export type Player = ReturnType<typeof createPlayer>;
