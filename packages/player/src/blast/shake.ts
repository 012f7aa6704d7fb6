import type { GameEvent } from '@critical-mass/core';
import { onDevicePixel } from '../board/camera.ts';
import { BEAT_MS, beatsOf, blastsIn, startOf } from './beats.ts';

/** In CSS pixels for each unit of strength, and at most. */
const SWAY = { each: 3, most: 9 };
const SHAKE = { joltMs: 33, shortestMs: 290, longestMs: 650 };
/** In radians: each jolt goes nearly opposite to the last. */
const TURN = 2.6;

/** Shakes the board, harder for a stronger blast and longer for a chain. Returns a way to stop it. */
export function shake(board: Element | null | undefined, events: readonly GameEvent[]): () => void {
  const strongest = blastsIn(events).reduce((most, { strength }) => Math.max(most, strength), 0);
  const duration = Math.min(SHAKE.shortestMs + beatsOf(events).lastBeat * BEAT_MS, SHAKE.longestMs);
  const jolts = Math.round(duration / SHAKE.joltMs);
  const frames = Array.from({ length: jolts + 1 }, (_, jolt) => {
    const sway = jolt && Math.min(strongest * SWAY.each, SWAY.most) * (1 - jolt / jolts);
    const offset = (share: number) => onDevicePixel(sway * share, window.devicePixelRatio);
    const [x, y] = [offset(Math.cos(jolt * TURN)), offset(Math.sin(jolt * TURN))];
    // It jumps between whole pixels, or seams would show between the board's canvases.
    return { transform: `translate(${x}px, ${y}px)`, easing: 'step-end' };
  });
  const animation = board?.animate(frames, { delay: startOf(0), duration });
  return () => animation?.cancel();
}
