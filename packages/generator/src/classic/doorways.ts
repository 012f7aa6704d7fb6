import type { Random } from '@critical-mass/random';
import { INTERIOR, lengthOf, type Box, type Span } from './sketch.ts';

/** A gap that could be opened in the wall between two chambers. */
export interface Doorway {
  readonly between: readonly [Box, Box];
  readonly gap: Box;
}

export function possibleDoorways(chambers: readonly Box[]): Doorway[] {
  return chambers.flatMap((one) =>
    chambers.flatMap((other): Doorway[] => {
      const between = [one, other] as const;
      const x = wallBetween(one.x, other.x) ?? centreOfOverlap(one.x, other.x);
      const y = wallBetween(one.y, other.y) ?? centreOfOverlap(one.y, other.y);
      const sharedWalls = [wallBetween(one.x, other.x), wallBetween(one.y, other.y)].filter(Boolean);
      return x && y && sharedWalls.length === 1 ? [{ between, gap: { x, y } }] : [];
    }),
  );
}

function wallBetween(before: Span, after: Span): Span | null {
  return after[0] - before[1] === 2 ? [before[1] + 1, before[1] + 1] : null;
}

/** The middle one or two cells. A gap in a corner would be no use: a piece cannot be pushed off a wall. */
function centreOfOverlap(one: Span, other: Span): Span | null {
  const overlap: Span = [Math.max(one[0], other[0]), Math.min(one[1], other[1])];
  if (lengthOf(overlap) < 3) return null;
  if (lengthOf(overlap) === 4) {
    // Two cells would leave hardly any wall. The one nearer the room's middle keeps a mirrored plan mirrored.
    const inner = overlap[0] + overlap[1] < INTERIOR[0] + INTERIOR[1] ? overlap[1] - 1 : overlap[0] + 1;
    return [inner, inner];
  }
  const margin = (lengthOf(overlap) - 1) >> 1;
  return [overlap[0] + margin, overlap[1] - margin];
}

export interface Suite {
  /** In the order in which they were joined, so each can be reached through the ones before it. */
  readonly chambers: readonly Box[];
  /** Just enough to join them all. */
  readonly doorways: readonly Doorway[];
}

/** Joins up to `most` chambers to the first, one random doorway at a time. */
export function growSuite(first: Box, choices: readonly Doorway[], most: number, random: Random): Suite {
  const chambers = [first];
  const doorways: Doorway[] = [];
  while (chambers.length < most) {
    const outward = choices.filter(({ between: [a, b] }) => chambers.includes(a) !== chambers.includes(b));
    if (outward.length === 0) break;
    const doorway = random.pick(outward);
    doorways.push(doorway);
    chambers.push(...doorway.between.filter((chamber) => !chambers.includes(chamber)));
  }
  return { chambers, doorways };
}
