import { deal } from '../../apps/break-room/src/programs/minesweeper/deal.ts';
import { LEVELS } from '../../apps/break-room/src/programs/minesweeper/levels.ts';
import { median, secondsOf, secondsText, type Figure } from './figures.ts';

function dealing(name: string, field: (typeof LEVELS)['expert']): Figure {
  const times = Array.from({ length: 200 }, (_, seed) =>
    secondsOf(() =>
      deal({ field, first: (seed * 37) % (field.columns * field.rows), seed, isGuessFree: true }),
    ),
  );
  return {
    name: `No-guess board, ${name}`,
    measured: `${secondsText(median(times))} (slowest ${secondsText(Math.max(...times))})`,
    target: 'median under 1 s',
    isMet: median(times) < 1,
  };
}

export function games(): Figure[] {
  return [
    dealing('30 × 16 with 99 mines', LEVELS.expert),
    dealing('10 × 10 with 35 mines', LEVELS.impossible),
  ];
}
