import { recordScore, type Score } from '@critical-mass/fame/scores.ts';
import { stopTune } from '@critical-mass/sound/output.ts';
import { playEffect, playTune } from '@critical-mass/sound/speaker.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useEffect, useState } from 'react';
import { SOUNDS } from '../../kit/sounds.ts';
import { useRemembered } from '../../kit/useRemembered.ts';
import { useSeed } from '../../kit/useSeed.ts';
import { useTicker } from '../../kit/useTicker.ts';
import type { Direction } from './directions.ts';
import { Game, TICKS_PER_SECOND, type News, type Pace, type Size } from './game.ts';

export function useGame() {
  const { seed, nextSeed } = useSeed();
  const [pace, setPace] = useRemembered<Pace>('snake.pace', ['normal', 'steps', 'slow', 'fast']);
  const [size, setSize] = useRemembered<Size>('snake.size', ['medium', 'small', 'large']);
  const [game, setGame] = useState(() => new Game(pace, size, seed));
  const [score, setScore] = useState<Score>();
  const table = { program: 'snake', level: `${pace}-${size}` };

  function react(news: News | null) {
    if (news === 'ate') playEffect(SOUNDS.good);
    if (news === 'refused') playEffect(SOUNDS.refused);
    if (news !== 'ended') return;
    playTune(game.snake.fate === 'full' ? SOUNDS.win : SOUNDS.loss);
    if (game.snake.score > 0) setScore(recordScore({ ...table, score: game.snake.score }));
  }

  const render = useTicker({
    isRunning: game.isRunning,
    stepsPerSecond: TICKS_PER_SECOND,
    step() {
      react(game.tick());
      return game.isRunning;
    },
  });

  function pause() {
    game.pause();
    render();
  }
  useWindowEvent('blur', pause);
  // A dialog takes the focus as it opens.
  useWindowEvent('focusin', ({ target }) => {
    if (target instanceof Element && target.closest('dialog')) pause();
  });
  useEffect(() => {
    function onVisibility() {
      if (document.hidden) game.pause();
      render();
    }
    document.addEventListener('visibilitychange', onVisibility);
    return () => document.removeEventListener('visibilitychange', onVisibility);
  }, [game, render]);

  return {
    game,
    score,
    table,
    steer: (direction: Direction, isHeld = false) => {
      react(game.steer(direction, isHeld));
      render();
    },
    togglePause: () => {
      game.togglePause();
      render();
    },
    restart: (nextPace: Pace, nextSize: Size) => {
      stopTune();
      setPace(nextPace);
      setSize(nextSize);
      setScore(undefined);
      setGame(new Game(nextPace, nextSize, nextSeed()));
    },
  };
}
