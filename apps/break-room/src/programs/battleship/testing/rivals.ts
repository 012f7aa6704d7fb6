import { Random } from '@critical-mass/random';
import { CELLS, columnOf, LENGTHS, randomFleet, rowOf } from '../fleet.ts';
import { calmWaters, fireAt, isDefeated } from '../waters.ts';

const marked = ({ marks }, mark) => CELLS.filter((cell) => marks[cell] === mark);
const gaps = (a, b) => [Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))];

/** Never fires twice at a cell, nor beside a sunk ship. */
export const randomFire = (chart, random) => random.pick(marked(chart, 'unknown'));

/** Hunts on diagonals as far apart as the shortest ship is long, then follows the line of the hits. */
export function huntAndTarget(chart, random) {
  const open = marked(chart, 'unknown');
  const hits = marked(chart, 'hit');
  if (hits.length > 0) {
    const isNext = (cell) => hits.some((hit) => Math.hypot(...gaps(cell, hit)) === 1);
    const isInLine = (cell) => hits.every((hit) => gaps(cell, hit).includes(0));
    return random.pick(open.filter((cell) => isNext(cell) && isInLine(cell)));
  }
  const step = Math.min(...chart.afloat.map((kind) => LENGTHS[kind]));
  const lattices = Array.from({ length: step }, () => []);
  for (const cell of open) lattices[(columnOf(cell) + rowOf(cell)) % step].push(cell);
  return random.pick(lattices.sort((a, b) => a.length - b.length)[0]);
}

/** The mean number of shots that a shooter needs to sink the fleets of seeds 1 to `games`. */
export function meanShots(shooter, games, first = 1) {
  let total = 0;
  for (let seed = first; seed < first + games; seed++) {
    const random = new Random(seed, 1);
    let waters = calmWaters(randomFleet(new Random(seed)));
    while (!isDefeated(waters)) {
      const cell = shooter(waters.chart, random);
      if (waters.chart.marks[cell] !== 'unknown') throw new Error(`Seed ${seed}: cell ${cell} was known.`);
      waters = fireAt(waters, cell);
    }
    total += waters.shots.length;
  }
  return total / games;
}
