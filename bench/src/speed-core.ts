import { replay, start } from '@critical-mass/core';
import { parseMoves, playSolution } from '@critical-mass/level';
import { median, secondsOf, secondsText, type Figure } from './figures.ts';
import { furnishedRoom, LAP, levelOf } from './rooms.ts';

const LAPS = 1500;

function movesASecond(): number {
  const { game } = start(levelOf(furnishedRoom(20)));
  const parsed = parseMoves(LAP.repeat(LAPS));
  const commands = parsed.ok ? parsed.commands : [];
  // Each lap is eight steps and two pushes; any other time would mean that moves were refused.
  if (replay(game, commands).time !== LAPS * 18) throw new Error('The laps were not all played.');
  return commands.length / median(Array.from({ length: 200 }, () => secondsOf(() => replay(game, commands))));
}

export function core(): Figure[] {
  const rate = movesASecond();
  const slow = levelOf({
    ...furnishedRoom(64),
    kinds: { crate: { seconds: 3600 } },
    solution: LAP.repeat(5),
  });
  const seconds = secondsOf(() => playSolution(slow));
  return [
    {
      name: 'Core step, 20 × 20',
      measured: `${Math.round(rate).toLocaleString('en')} a second`,
      target: '500,000 a second',
      isMet: rate >= 500_000,
    },
    {
      name: `Hour-long pushes, 64 × 64 (${playSolution(slow).time} s of play)`,
      measured: secondsText(seconds),
      target: 'at once',
      isMet: seconds < 0.1,
    },
  ];
}
