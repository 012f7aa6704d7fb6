import type { Cell } from '@critical-mass/core';
import { Maximize, ZoomIn } from 'lucide-react';
import { useEffect, useMemo, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { pointIn } from '../board/camera.ts';
import { useViewport } from '@critical-mass/ui/useViewport.ts';
import { stopTune } from '@critical-mass/sound/output.ts';
import { withSound } from '../sound/with-sound.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useSurroundings } from '../surroundings.ts';
import type { Player } from '../player.ts';
import { useFeedback } from '../useFeedback.ts';
import { Animator } from './animator.ts';
import { GameView } from './GameView.tsx';
import { Gestures } from './gestures.ts';
import { useFraming } from './useFraming.ts';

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
  const gestures = useMemo(() => new Gestures(player), [player]);
  const feedback = useFeedback();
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

  const { game } = shown.frame;
  const { camera, isWhole, lookAt, toggle } = useFraming(game, viewport, isCompact, mustShow);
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
        onPointerDown={({ currentTarget, nativeEvent }) => {
          currentTarget.setPointerCapture(nativeEvent.pointerId);
          gestures.press(nativeEvent, pointIn(currentTarget, nativeEvent), camera);
        }}
        onPointerMove={({ currentTarget, nativeEvent }) => {
          const wanted = gestures.move(nativeEvent, pointIn(currentTarget, nativeEvent));
          if (wanted) lookAt(wanted);
        }}
        onPointerUp={({ nativeEvent }) => gestures.release(nativeEvent, camera, !isWhole)}
        onPointerCancel={() => gestures.abandon()}
      >
        <GameView level={player.level} {...{ shown, camera, viewport, hasForecast }}>
          {shown.frame === player.session.now && children}
        </GameView>
        {feedback && !isWhole && <feedback.DoorPointer {...{ game, camera, viewport, toggle }} />}
      </div>
      {toggle && (
        <Button
          icon={isWhole ? ZoomIn : Maximize}
          show="icon"
          className="overview"
          label={isWhole ? play.follow : play.overview}
          onClick={toggle}
        />
      )}
    </>
  );
}
