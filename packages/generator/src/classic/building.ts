import { FLOOR, neighbour, OUTER_WALL, type Cell } from '@critical-mass/core';
import { BEER } from '../glyphs.ts';
import { growSuite, possibleDoorways, type Doorway, type Suite } from './doorways.ts';
import type { FloorPlan } from './floor-plans.ts';
import { furnish } from './furniture.ts';
import type { Random } from '@critical-mass/random';
import { cellsOf, EXIT, grown, holds, lengthOf, Sketch, type Box } from './sketch.ts';

/** A furnished room, as yet without Homer or anything fissile. */
export interface Building {
  readonly sketch: Sketch;
  /** The chambers that Homer can walk through at the start. */
  readonly home: readonly Box[];
  /** The chambers that are walled off from him, the door's among them. Empty in an open building. */
  readonly beyond: readonly Box[];
  /** The cells of wall whose loss would join the two. */
  readonly weakSpots: readonly Cell[];
}

const PORCH = neighbour(EXIT, 'right');
const SIDES_OF_PORCH = [neighbour(PORCH, 'up'), neighbour(PORCH, 'down')];

/** Null if the plan has a wall against the door, or cannot be divided as asked. */
export function build(plan: FloorPlan, isDivided: boolean, random: Random): Building | null {
  const lobby = plan.chambers.find((chamber) => SIDES_OF_PORCH.every((cell) => holds(chamber, cell)));
  if (!lobby) return null;
  const possible = possibleDoorways(plan.chambers);
  const total = plan.chambers.length;
  const front = growSuite(lobby, possible, isDivided ? random.between(2, total >> 1) : total, random);
  const rest = plan.chambers.filter((chamber) => !front.chambers.includes(chamber));
  const back = rest.length > 0 ? growSuite(random.pick(rest), within(rest, possible), total, random) : null;
  if (isDivided ? back?.chambers.length !== rest.length : back) return null;

  const sketch = new Sketch();
  for (const solid of plan.solids) sketch.fill(grown(solid, 1), OUTER_WALL);
  for (const chamber of plan.chambers) sketch.fill(chamber, FLOOR);
  const openings = (back ? [front, back] : [front]).flatMap((suite) => open(sketch, suite, possible, random));
  furnish(sketch, plan.chambers, [PORCH, neighbour(PORCH, 'right'), ...openings], random);

  if (!back) return { sketch, home: front.chambers, beyond: [], weakSpots: [] };
  const weakSpots = possible
    .filter(({ between: [a, b] }) => rest.includes(a) !== rest.includes(b))
    .flatMap(({ gap }) => cellsOf(gap));
  return { sketch, home: back.chambers, beyond: front.chambers, weakSpots };
}

function within(chambers: readonly Box[], doorways: readonly Doorway[]): Doorway[] {
  return doorways.filter(({ between }) => between.every((chamber) => chambers.includes(chamber)));
}

/** Opens a suite's doorways and a few more, so that Homer can get round behind a piece. */
function open(sketch: Sketch, suite: Suite, possible: readonly Doorway[], random: Random): Cell[] {
  const spare = within(suite.chambers, possible).filter((doorway) => !suite.doorways.includes(doorway));
  const loops = random.shuffled(spare).slice(0, random.between(1, 2));
  const gaps = [...suite.doorways, ...loops].map(({ gap }) => gap);
  for (const gap of gaps) sketch.fill(gap, FLOOR);
  // A short cut with a price.
  const toll = loops.find(({ gap }) => lengthOf(gap.x) * lengthOf(gap.y) === 1);
  if (toll && random.oneIn(2)) sketch.fill(toll.gap, BEER);
  return gaps.flatMap(cellsOf);
}
