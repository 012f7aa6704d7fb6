import { recordScore, type Score } from '@critical-mass/fame/scores.ts';
import { playEffect } from '@critical-mass/sound/speaker.ts';
import { useState } from 'react';
import { distance, type Vector } from '../../discs/shapes.ts';
import { SOUNDS } from '../../kit/sounds.ts';
import { useReducedMotion } from '../../kit/useMedia.ts';
import { useSeed } from '../../kit/useSeed.ts';
import { useTicker } from '../../kit/useTicker.ts';
import { bearing, shotAt } from './aim.ts';
import { FULL_SPEED, Game, speedOf, STEPS_PER_SECOND } from './game.ts';
import { soundOf } from './sounds.ts';
import type { Ball } from './table.ts';

const FIRST_SPEED = FULL_SPEED / 2;

function atNearestBall({ cueBall, targets }: Game, speed: number): Vector {
  const [nearest = cueBall] = targets.toSorted((a, b) => distance(cueBall, a) - distance(cueBall, b));
  return shotAt(bearing(cueBall, nearest), speed);
}

/** A game, the shot being lined up, and the clock, sounds and score that go with them. */
export function useBilliards(firstCount: number) {
  const { seed, nextSeed } = useSeed();
  const prefersStill = useReducedMotion();
  const [game, setGame] = useState(() => new Game(seed, firstCount));
  const [shot, aim] = useState(() => atNearestBall(game, FIRST_SPEED));
  const [trails, setTrails] = useState(new Map<Ball, Vector[]>());
  const [score, setScore] = useState<Score>();

  function finishShot() {
    aim((last) => atNearestBall(game, speedOf(last)));
    if (!game.isCleared) return;
    setScore(recordScore({ program: 'billiards', level: String(game.count), score: game.score }));
    playEffect(SOUNDS.win, 0.2);
  }

  function step() {
    if (!game.isRolling) return false;
    for (const noise of game.step()) playEffect(soundOf(noise));
    if (game.isReady || game.isCleared) finishShot();
    return true;
  }
  const render = useTicker({ isRunning: game.isRolling, stepsPerSecond: STEPS_PER_SECOND, step });

  /** For those who ask for less motion, the shot is over at once, and lines show where the balls went. */
  function skipToRest() {
    const paths = new Map<Ball, Vector[]>(game.balls.map((ball) => [ball, []]));
    while (game.isRolling) {
      for (const [{ x, y }, path] of paths) path.push({ x, y });
      for (const noise of game.step())
        if (['pot', 'foul'].includes(noise.kind)) playEffect(soundOf(noise), 0.1);
    }
    setTrails(paths);
    finishShot();
  }

  function shoot(velocity: Vector) {
    if (!game.shoot(velocity)) return;
    playEffect(soundOf({ kind: 'ball', speed: speedOf(velocity) }));
    setTrails(new Map());
    if (prefersStill) skipToRest();
    render();
  }

  function start(count: number) {
    const next = new Game(nextSeed(), count);
    setGame(next);
    aim(atNearestBall(next, FIRST_SPEED));
    setTrails(new Map());
    setScore(undefined);
  }

  return { game, shot, trails, score, aim, shoot, start };
}
