import type { Frame, GameEvent } from '@critical-mass/core';
import { createStore, type StoreApi } from 'zustand';
import { stepBetween, type Player } from '../player.ts';

const EFFECT_MS = 1600;
/** A walk of many steps is shown within this time, at no more than this many frames. */
const WALK = { totalMs: 700, stepMs: 70, frames: 24 };

export interface Burst {
  readonly id: number;
  readonly events: readonly GameEvent[];
  readonly frame: Frame;
}

export interface Shown {
  readonly frame: Frame;
  /** False after undo or a jump, when there is no movement to show. */
  readonly isForward: boolean;
  /** The recent frames whose effects are still playing. */
  readonly bursts: readonly Burst[];
}

export const prefersStillness = () => window.matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Shows a game a moment behind its true state. A move has already been played whole when it is
 * animated, and any new input skips ahead, so animation never delays or drops one.
 */
export class Animator {
  readonly store: StoreApi<Shown>;
  private readonly player: Player;
  private queue: Frame[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private bursts = 0;

  constructor(player: Player) {
    this.player = player;
    this.store = createStore<Shown>(() => ({ frame: player.session.now, isForward: false, bursts: [] }));
  }

  /** Follows the player until the returned function is called. `onShow` gets null for a jump. */
  watch(onShow?: (events: readonly GameEvent[] | null) => void): () => void {
    const jumpTo = (frame: Frame) => this.store.setState({ frame, isForward: false, bursts: [] });
    const showNext = (interval: number) => {
      const frame = this.queue.shift();
      if (!frame) return;
      this.show(frame);
      onShow?.(frame.events);
      if (this.queue.length > 0) this.timer = setTimeout(() => showNext(interval), interval);
    };
    jumpTo(this.player.session.now);
    const unsubscribe = this.player.store.subscribe(({ session: { now } }, before) => {
      if (now === before.session.now) return;
      clearTimeout(this.timer);
      const frames = stepBetween(before.session.now, now);
      this.queue = frames?.slice(prefersStillness() ? -1 : -WALK.frames) ?? [];
      if (frames) showNext(Math.min(WALK.stepMs, WALK.totalMs / this.queue.length));
      else {
        jumpTo(now);
        onShow?.(null);
      }
    });
    return () => {
      unsubscribe();
      clearTimeout(this.timer);
    };
  }

  private show(frame: Frame): void {
    const events = prefersStillness() ? [] : frame.events.filter(({ type }) => type !== 'walked');
    const burst = events.length > 0 ? { id: this.bursts++, events, frame } : null;
    this.store.setState(({ bursts }) => ({
      frame,
      isForward: true,
      bursts: burst ? [...bursts.slice(-3), burst] : bursts,
    }));
    if (!burst) return;
    setTimeout(
      () => this.store.setState(({ bursts }) => ({ bursts: bursts.filter((each) => each !== burst) })),
      EFFECT_MS,
    );
  }
}
