import type { Random } from '@critical-mass/random';
import { CELLS, columnOf, rowOf } from './fleet.ts';
import { oddsOn } from './odds.ts';
import type { Chart } from './waters.ts';

/** Every ship lies on both colours of a chequerboard, so a search that keeps to one leaves fewer gaps to fill. */
const COLOUR_BONUS = 1.2;
const COLOURS = CELLS.map((cell) => (columnOf(cell) + rowOf(cell)) % 2);

/** The colour with fewer cells left that could hold a ship. */
function colourToSearch(odds: readonly number[]): number | undefined {
  const left = (colour: number) =>
    odds.filter((weight, cell) => weight > 0 && COLOURS[cell] === colour).length;
  const lead = left(0) - left(1);
  return lead === 0 ? undefined : Number(lead > 0);
}

/** The computer's next shot. It is given the chart, and never the fleet. */
export function chooseShot(chart: Chart, random: Random): number {
  const odds = oddsOn(chart);
  const colour = chart.marks.includes('hit') ? undefined : colourToSearch(odds);
  const worth = odds.map((weight, cell) => {
    if (chart.marks[cell] !== 'unknown') return -1;
    return COLOURS[cell] === colour ? weight * COLOUR_BONUS : weight;
  });
  const best = Math.max(...worth);
  return random.pick(CELLS.filter((cell) => worth[cell] === best));
}
