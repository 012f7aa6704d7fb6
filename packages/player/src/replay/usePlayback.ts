import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Player } from '../player.ts';

const STEP_MS = 190;

/** Steps a running replay on. It lingers at the start, and wherever more happened than a step. */
export function usePlayback(player: Player): void {
  const now = useStore(player.store, ({ session }) => session.now);
  const speed = useStore(player.store, ({ playback }) => (playback?.isRunning ? playback.speed : 0));
  useEffect(() => {
    if (speed === 0) return undefined;
    const isMoment = now.cause === 'start' || now.events.some(({ type }) => type === 'exploded');
    const timer = setTimeout(
      () => player.advance(),
      (STEP_MS * (isMoment ? 4 : now.events.length > 1 ? 1.6 : 1)) / speed,
    );
    return () => clearTimeout(timer);
  }, [player, speed, now]);
}
