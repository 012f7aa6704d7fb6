import type { Frame, GameEvent } from '@critical-mass/core';
import { createStore, type StoreApi } from 'zustand';
import { BEAT_MS, beatsOf, blastsIn, startOf } from '../blast/beats.ts';
import { stepBetween, type Player } from '../player.ts';

/** How long effects are kept after their last beat. */
const EFFECT_MS = { moving: 1500, still: 700 };
/** A walk of many steps is shown within this time, at no more than this many frames. */
const WALK = { totalMs: 700, stepMs: 70, frames: 24 };

export interface Burst {
  readonly id: number;
  readonly frame: Frame;
  /** Set when motion is reduced. */
  readonly isStill: boolean;
}

export interface Shown {
  readonly frame: Frame;
  /** False after undo or a jump, when there is no movement to show. */
  readonly isForward: boolean;
  /** The recent frames whose effects are still playing. */
  readonly bursts: readonly Burst[];
  /** How many beats of the frame's blasts have been shown, so that nothing burns before its fire comes; Infinity once all have. */
  readonly beats: number;
}

const atRest = (frame: Frame): Shown => ({ frame, isForward: false, bursts: [], beats: Infinity });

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
    this.store = createStore<Shown>(() => atRest(player.session.now));
  }

  /** Follows the player until the returned function is called. `onShow` gets null for a jump. */
  watch(onShow?: (events: readonly GameEvent[] | null) => void): () => void {
    const jumpTo = (frame: Frame) => this.store.setState(atRest(frame));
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
    const { events } = frame;
    const isStill = prefersStillness();
    const hasBlast = blastsIn(events).length > 0;
    const hasEffects = isStill ? hasBlast : events.some(({ type }) => type !== 'walked');
    const burst = { id: this.bursts++, frame, isStill };
    this.store.setState(({ bursts }) => ({
      frame,
      isForward: true,
      bursts: hasEffects ? [...bursts.slice(-3), burst] : bursts,
      beats: hasBlast && !isStill ? 0 : Infinity,
    }));
    if (!hasEffects) return;
    const { lastBeat } = beatsOf(events);
    const later = (ms: number, change: (shown: Shown) => Partial<Shown>) =>
      setTimeout(() => this.store.setState(change), ms);
    // The marks of a beat are made a beat later, while its fire hides them.
    for (let beat = 0; hasBlast && beat <= lastBeat; beat++) {
      later(startOf(beat + 1), (shown) =>
        shown.beats === beat && shown.bursts.at(-1) === burst
          ? { beats: beat < lastBeat ? beat + 1 : Infinity }
          : shown,
      );
    }
    later(isStill ? EFFECT_MS.still : EFFECT_MS.moving + lastBeat * BEAT_MS, ({ bursts }) => ({
      bursts: bursts.filter((each) => each !== burst),
    }));
  }
}
