import type { Random } from '@critical-mass/random';
import { INTERIOR, lengthOf, type Box, type Span } from './sketch.ts';

/** Boxes that tile the room, with one cell of wall between neighbours. */
export interface FloorPlan {
  readonly chambers: readonly Box[];
  /** Filled with outer wall, to give the room an outline. */
  readonly solids: readonly Box[];
}

const [FIRST, LAST] = INTERIOR;
const NARROWEST = 4;

/** Three spans, the outer two of this length. */
function thirds(outer: number): [Span, Span, Span] {
  return [
    [FIRST, FIRST + outer - 1],
    [FIRST + outer + 1, LAST - outer - 1],
    [LAST - outer + 1, LAST],
  ];
}

function halves([first, last]: Span, random: Random): [Span, Span] {
  const wall = random.between(first + NARROWEST, last - NARROWEST);
  return [
    [first, wall - 1],
    [wall + 1, last],
  ];
}

function bays(span: Span, longest: number, random: Random): Span[] {
  if (lengthOf(span) <= longest) return [span];
  return halves(span, random).flatMap((half) => bays(half, longest, random));
}

/** A corridor from the door, with matching bays on both sides, and perhaps a hall at its far end. */
function corridor(random: Random): FloorPlan {
  const end = random.pick([LAST, 14, 13, 12]);
  const length: Span = [FIRST, end];
  const sides = bays(length, 8, random).flatMap((x): Box[] => [
    { x, y: [FIRST, 7] },
    { x, y: [13, LAST] },
  ]);
  const hall: Box[] = end === LAST ? [] : [{ x: [end + 2, LAST], y: INTERIOR }];
  return { chambers: [{ x: length, y: [9, 11] }, ...sides, ...hall], solids: [] };
}

/** Three chambers by three, with some corners left solid: a cross, a T or a diagonal. */
function cross(random: Random): FloorPlan {
  const boxes = thirds(random.between(4, 5)).flatMap((y) => thirds(4).map((x) => ({ x, y })));
  const corners = random.pick([[0, 2, 6, 8], [0, 6], [2, 8], [0, 8], [2, 6], []]);
  return {
    chambers: boxes.filter((_, index) => !corners.includes(index)),
    solids: boxes.filter((_, index) => corners.includes(index)),
  };
}

/** Four long halls that chase each other around a core. */
function pinwheel(random: Random): FloorPlan {
  const [near, middle, far] = thirds(random.between(4, 5));
  const early: Span = [FIRST, middle[1]];
  const late: Span = [middle[0], LAST];
  const [one, other] = random.oneIn(2) ? [early, late] : [late, early];
  const chambers = [
    { x: near, y: one },
    { x: other, y: near },
    { x: far, y: other },
    { x: one, y: far },
    { x: middle, y: middle },
  ];
  return { chambers, solids: [] };
}

/** Three wings side by side, each one long gallery or three chambers, mirrored top to bottom. */
function wings(random: Random): FloorPlan {
  const gallery = random.between(0, 2);
  const chambers = thirds(random.between(4, 5)).flatMap((x, index) =>
    (index === gallery ? [INTERIOR] : thirds(random.between(4, 6))).map((y) => ({ x, y })),
  );
  return { chambers, solids: [] };
}

/** A great hall across the room, between two rows of store rooms. */
function nave(random: Random): FloorPlan {
  const [top, middle, bottom] = thirds(4);
  const stores = thirds(random.between(4, 6)).flatMap((x) => [
    { x, y: top },
    { x, y: bottom },
  ]);
  const halls = halves(INTERIOR, random).map((x) => ({ x, y: middle }));
  const solid = random.pick([[], [0, 1], [2, 3], [4, 5]]);
  return {
    chambers: [...halls, ...stores.filter((_, index) => !solid.includes(index))],
    solids: stores.filter((_, index) => solid.includes(index)),
  };
}

/** Offices of unequal sizes, made by halving. */
function offices(random: Random): FloorPlan {
  const divide = ({ x, y }: Box): Box[] => {
    const isWide = lengthOf(x) === lengthOf(y) ? random.oneIn(2) : lengthOf(x) > lengthOf(y);
    if (lengthOf(isWide ? x : y) <= random.between(8, 11)) return [{ x, y }];
    return halves(isWide ? x : y, random).flatMap((half) => divide(isWide ? { x: half, y } : { x, y: half }));
  };
  return { chambers: divide({ x: INTERIOR, y: INTERIOR }), solids: [] };
}

export const FLOOR_PLANS: readonly ((random: Random) => FloorPlan)[] = [
  corridor,
  cross,
  pinwheel,
  wings,
  nave,
  offices,
];
