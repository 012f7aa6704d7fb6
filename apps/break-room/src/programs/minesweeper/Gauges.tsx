import { useCommonWords } from '@critical-mass/ui/language.ts';
import { Readouts } from '../../kit/Readouts.tsx';
import { useTicker } from '../../kit/useTicker.ts';
import { useWording } from '../../kit/wording.ts';
import { flagsLeft } from './game.ts';
import { TICKS_A_SECOND } from './stopwatch.ts';
import type { Round } from './useRound.ts';
import { minesweeperWords } from './words.ts';

/** Runs the clock. It is apart from the board, which need not be rendered at each tick. */
export function Gauges({ round: { game, watch }, isRunning }: { round: Round; isRunning: boolean }) {
  const words = useWording(minesweeperWords);
  const { scores } = useCommonWords();
  useTicker({ isRunning, stepsPerSecond: TICKS_A_SECOND, step: () => watch.tick() });
  return (
    <Readouts
      items={[
        [words.flagsLeft, flagsLeft(game)],
        [scores.time, `${watch.seconds} s`],
      ]}
    />
  );
}
