import { useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { fitted } from '@critical-mass/player/board/camera.ts';
import { useViewport } from '@critical-mass/ui/useViewport.ts';
import { watching } from '@critical-mass/player/player.ts';
import { usePlayback } from '@critical-mass/player/replay/usePlayback.ts';
import { Animator } from '@critical-mass/player/view/animator.ts';
import { GameView } from '@critical-mass/player/view/GameView.tsx';
import type { Demo } from './demos.ts';
import './guide.css';

const REST_MS = 1800;

/** A room that plays its moves on the real rules, over and over, in silence. */
export function LiveRoom({ demo: { level, commands }, isRunning }: { demo: Demo; isRunning: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  const viewport = useViewport(ref);
  const player = useMemo(() => watching(level, commands, false), [level, commands]);
  const animator = useMemo(() => new Animator(player), [player]);
  const shown = useStore(animator.store);
  const hasEnded = useStore(player.store, ({ session }) => session.undone === null);
  usePlayback(player);
  useEffect(() => animator.watch(), [animator]);
  useEffect(() => {
    player.setPlayback({ isRunning: isRunning && !hasEnded, speed: 0.55 });
    if (!isRunning || !hasEnded) return undefined;
    const timer = setTimeout(() => player.restart(), REST_MS);
    return () => clearTimeout(timer);
  }, [player, isRunning, hasEnded]);
  const { world } = shown.frame.game;
  return (
    <div ref={ref} className="viewport live-room" style={{ aspectRatio: `${world.width} / ${world.height}` }}>
      <GameView {...{ level, shown, viewport }} camera={fitted(world, viewport, 0)} hasForecast />
    </div>
  );
}
