import { recordScore, type Score } from '@critical-mass/fame/scores.ts';
import type { Score as Sound } from '@critical-mass/sound/player.ts';
import { stopTune } from '@critical-mass/sound/output.ts';
import { playEffect, playTune } from '@critical-mass/sound/speaker.ts';
import { useState } from 'react';
import { SOUNDS } from '../../kit/sounds.ts';
import { useReducedMotion } from '../../kit/useMedia.ts';
import { useSeed } from '../../kit/useSeed.ts';
import { useTicker } from '../../kit/useTicker.ts';
import type { Aim } from './flight.ts';
import { Replay, STEPS_PER_SECOND } from './replay.ts';
import { shoot, type Shot } from './shot.ts';
import { afterShot, outcomeOf, scoreOf, startSiege } from './siege.ts';

export const TABLE = { program: 'castle-siege', level: 'standard' };

const BANG: Sound = [
  ['noise', 0.2, 'C5~C3/16'],
  ['sine', 0.2, 'C3~C2/16'],
];
const CRUNCH: Sound = [['noise', 0.22, 'E6~E4/8']];

export function useSiege() {
  const { seed, nextSeed } = useSeed();
  const prefersStill = useReducedMotion();
  const [siege, setSiege] = useState(() => startSiege(seed));
  const [replay, setReplay] = useState<Replay | null>(null);
  const [score, setScore] = useState<Score>();
  const outcome = outcomeOf(siege);
  const isFlying = replay?.isFlying ?? false;

  function land(shot: Shot) {
    const next = afterShot(siege, shot);
    setSiege(next);
    playEffect([SOUNDS.refused, CRUNCH][shot.blasts.length] ?? SOUNDS.blast);
    const end = outcomeOf(next);
    if (end) playTune(end === 'won' ? SOUNDS.win : SOUNDS.loss, 0.5);
    if (end === 'won') setScore(recordScore({ ...TABLE, score: scoreOf(next) }));
  }

  useTicker({
    isRunning: replay !== null,
    stepsPerSecond: STEPS_PER_SECOND,
    step() {
      const event = replay?.advance();
      if (replay && event === 'landed') land(replay.shot);
      if (event === 'settled') setReplay(null);
      return !event;
    },
  });

  function fire(aim: Aim) {
    if (outcome || isFlying) return;
    const shot = shoot(siege.castle, aim);
    playEffect(BANG);
    if (prefersStill) land(shot);
    else setReplay(new Replay(shot));
  }

  function restart() {
    stopTune();
    setSiege(startSiege(nextSeed()));
    setReplay(null);
    setScore(undefined);
  }

  return { siege, replay, score, outcome, isFlying, fire, restart };
}
