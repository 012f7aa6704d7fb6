import type { Cell } from '@critical-mass/core';
import { Maximize, ZoomIn } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { cellAt, fitted, following, pointIn, showing, type Point } from '../board/camera.ts';
import { useViewport } from '@critical-mass/ui/useViewport.ts';
import { stopTune } from '@critical-mass/sound/output.ts';
import { withSound } from '../sound/with-sound.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useSurroundings } from '../surroundings.ts';
import type { Player } from '../player.ts';
import { Animator } from './animator.ts';
import { GameView } from './GameView.tsx';

/** A room that would fit only with smaller cells than the smallest is shown larger, following Homer. */
const CELL = { smallest: 24, smallestInFrame: 12, followed: 30 };
const SWIPE_DISTANCE = 24;

/** The room in play: it takes taps and swipes, and sounds what it shows. */
export function Playfield({
  ref,
  player,
  isCompact,
  mustShow,
  children,
}: {
  ref: RefObject<HTMLDivElement | null>;
  player: Player;
  isCompact: boolean;
  mustShow?: Cell;
  children?: ReactNode;
}) {
  const {
    words: { play },
    hasForecast,
  } = useSurroundings();
  const viewport = useViewport(ref);
  const animator = useMemo(() => new Animator(player), [player]);
  const shown = useStore(animator.store);
  const [isOverview, setOverview] = useState(false);
  const press = useRef<Point | null>(null);
  useEffect(() => {
    const stop = animator.watch((events) => {
      if (events) withSound(({ playEvents }) => playEvents(events));
      else {
        stopTune();
        withSound(({ playCue }) => playCue('undo'));
      }
    });
    return () => {
      stop();
      stopTune();
    };
  }, [animator]);

  const { world, homer } = shown.frame.game;
  const fit = fitted(world, viewport, isCompact ? 0 : 6).cell;
  const isLarge = fit < (isCompact ? CELL.smallestInFrame : CELL.smallest);
  const near = following(world, viewport, CELL.followed, homer);
  const shifted = showing(near, mustShow ?? homer, viewport, 0);
  const isHidden = shifted.left !== near.left || shifted.top !== near.top;
  const camera = isLarge && !isOverview && !isHidden ? near : following(world, viewport, fit, homer);
  return (
    <>
      <div
        ref={ref}
        className="viewport game-view"
        role="application"
        aria-label={play.field}
        // An application is a widget with keys of its own, which the linter does not know.
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
        tabIndex={0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          const isPlaying = !player.store.getState().playback;
          press.current =
            isPlaying && event.isPrimary && event.button === 0 ? pointIn(event.currentTarget, event) : null;
        }}
        onPointerMove={(event) => {
          if (!press.current) return;
          const { x, y } = pointIn(event.currentTarget, event);
          const [across, down] = [x - press.current.x, y - press.current.y];
          if (Math.hypot(across, down) < SWIPE_DISTANCE) return;
          // One swipe is one move, however long it is.
          press.current = null;
          player.play([
            Math.abs(across) > Math.abs(down) ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up',
          ]);
        }}
        onPointerUp={() => {
          if (press.current) player.goTo(cellAt(camera, press.current));
          press.current = null;
        }}
        onPointerCancel={() => (press.current = null)}
      >
        <GameView level={player.level} {...{ shown, camera, viewport, hasForecast }}>
          {shown.frame === player.session.now && children}
        </GameView>
      </div>
      {isLarge && viewport.width > 0 && (
        <Button
          icon={isOverview ? ZoomIn : Maximize}
          show="icon"
          className="overview"
          label={isOverview ? play.follow : play.overview}
          onClick={() => setOverview(!isOverview)}
        />
      )}
    </>
  );
}
