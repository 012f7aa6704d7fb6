import { distance, findItems, itemAt, sameCell, type Cell, type Game } from '@critical-mass/core';
import { JUPITER, SATURN } from '../glyphs.ts';
import type { Charges } from './pieces.ts';
import { findPushes, findWalk, stepsTo } from './router.ts';
import { bideTime, extend, quickest, type Run } from './run.ts';
import { EXIT } from './sketch.ts';

const BLAST_RADIUS = 2;
/** How many places are tried for the first piece of a pair. */
const PARKING_PLACES = 6;

/** Plans the way out that the room was stocked for. Null if it does not work in this room. */
export function planEscape(game: Game, charges: Charges, weakSpots: readonly Cell[]): Run | null {
  const opening: Run = { game, commands: [] };
  const [nextPiece = EXIT] = charges.door;
  const breaches = charges.wall.length > 0 ? blast(opening, charges.wall, weakSpots, nextPiece) : [opening];
  const breached = bestBreach(breaches, nextPiece);
  if (!breached) return null;
  return quickest(blast(breached, charges.door, [EXIT], EXIT).map(leave));
}

function bestBreach(runs: readonly Run[], next: Cell): Run | undefined {
  const scored = runs.map((run) => ({
    run,
    arrival: run.game.time + stepsTo(run.game, next)(run.game.homer),
  }));
  return scored.sort((a, b) => a.arrival - b.arrival)[0]?.run;
}

function leave(run: Run): Run | null {
  const walk = findWalk(run.game, (cell) => sameCell(cell, EXIT));
  return walk && extend(run, walk);
}

/** Ways to explode the pair within reach of a target, with either piece moved first. */
function blast(run: Run, [one, other]: readonly Cell[], targets: readonly Cell[], next: Cell): Run[] {
  if (!one || !other) return [];
  return [...unite(run, one, other, targets), ...unite(run, other, one, targets)].flatMap(
    (lit) => bideTime(lit, (game) => game.nextBlast === Infinity, next) ?? [],
  );
}

/** Parks the first piece near a target and pushes the second against it. Donuts burn in the meantime. */
function unite(run: Run, first: Cell, second: Cell, targets: readonly Cell[]): Run[] {
  const isWithin = (radius: number, cell: Cell) => targets.some((target) => distance(cell, target) <= radius);
  const primed = [first, second].reduce<Run | null>((each, piece) => each && prime(each, piece), run);
  const ready = primed && awaitJupiter(primed, first);
  if (!ready) return [];

  const mayCross = clearOfOthers(ready.game, first);
  const mayEnd = (cell: Cell) => isWithin(BLAST_RADIUS + 1, cell) && mayCross(cell);
  return findPushes(ready.game, { piece: first, mayCross, mayEnd, most: PARKING_PLACES }).flatMap(
    (parking) => {
      const parked = extend(ready, parking.moves);
      const turned = parked && awaitJupiter(parked, second);
      if (!turned) return [];
      const routes = findPushes(turned.game, {
        piece: second,
        mayCross: clearOfOthers(turned.game, second),
        mayEnd: (cell) =>
          distance(cell, parking.end) === 1 &&
          (isWithin(BLAST_RADIUS, cell) || isWithin(BLAST_RADIUS, parking.end)),
        most: 1,
      });
      return routes.flatMap(({ moves }) => extend(turned, moves) ?? []);
    },
  );
}

const glyphOn = (game: Game, cell: Cell) => itemAt(game, cell)?.kind.glyph;

/** Leaves a lit donut beside the piece, if it is a Saturn. */
function prime(run: Run, piece: Cell): Run | null {
  if (glyphOn(run.game, piece) !== SATURN) return run;
  const walk = findWalk(run.game, (cell) => distance(cell, piece) === 1);
  return walk && extend(run, [...walk, 'drop']);
}

function awaitJupiter(run: Run, piece: Cell): Run | null {
  const after = bideTime(run, (game) => glyphOn(game, piece) !== SATURN, piece);
  return after && glyphOn(after.game, piece) === JUPITER ? after : null;
}

/** Touching any other fissile piece would light this one or annihilate it. */
function clearOfOthers(game: Game, piece: Cell): (cell: Cell) => boolean {
  const others = findItems(game, ({ kind }) => kind.criticalMass !== null).filter(
    ({ cell }) => !sameCell(cell, piece),
  );
  return (cell) => others.every((other) => distance(cell, other.cell) > 1);
}
