import { DOOR, FLOOR, HOMER, OUTER_WALL } from '@critical-mass/core';
import type { Random } from '@critical-mass/random';
import { DONUT, INNER_WALL, JUPITER } from '../glyphs.ts';
import { Chart, MOST_CELLS } from './chart.ts';
import { isInside, PIECES, placesOf, redrawn, touching, type Layout } from './layout.ts';
import { Scene } from './scene.ts';

/** Widths and heights, with the border. */
const SIZES = [
  [7, 8],
  [8, 7],
  [8, 8],
  [9, 7],
  [7, 9],
  [9, 8],
  [8, 9],
] as const;
const FIRST_CELLS = 26;
const MOVABLE = [...PIECES, HOMER];

type Change = (layout: Layout, random: Random) => Layout;

/** Redraws one of the inner cells that hold these glyphs. */
function redraw(from: readonly string[], into: readonly string[]): Change {
  return (layout, random) => {
    const places = placesOf(layout, from).filter((place) => isInside(layout, place));
    return places.length === 0 ? layout : redrawn(layout, random.pick(places), random.pick(into));
  };
}

function swap(layout: Layout, one: number, other: number): Layout {
  const { glyphs } = layout;
  return redrawn(redrawn(layout, one, glyphs[other] ?? FLOOR), other, glyphs[one] ?? FLOOR);
}

const carry: Change = (layout, random) =>
  swap(layout, random.pick(placesOf(layout, MOVABLE)), random.pick(placesOf(layout, [FLOOR, ...MOVABLE])));

function nudge(glyphs: readonly string[]): Change {
  return (layout, random) => {
    const place = random.pick(placesOf(layout, glyphs));
    const next = random.pick(touching(layout, place));
    return isInside(layout, place) && isInside(layout, next) ? swap(layout, place, next) : layout;
  };
}

const moveDoor: Change = (layout, random) => {
  const leadsIn = (place: number) =>
    touching(layout, place).some((next) => isInside(layout, next) && layout.glyphs[next] !== OUTER_WALL);
  const places = placesOf(layout, [OUTER_WALL]).filter((place) => !isInside(layout, place) && leadsIn(place));
  const closed = placesOf(layout, [DOOR]).reduce((each, door) => redrawn(each, door, OUTER_WALL), layout);
  return places.length === 0 ? layout : redrawn(closed, random.pick(places), DOOR);
};

const dig = redraw([OUTER_WALL, INNER_WALL], [FLOOR]);
const build = redraw([FLOOR], [OUTER_WALL]);

/** The changes that may be made to a room of this stock. One that is listed twice is drawn twice as often. */
export function changesFor(stock: readonly string[]): Change[] {
  const pieces = [...stock.filter((glyph) => glyph !== DONUT && glyph !== INNER_WALL), JUPITER];
  const [add, wall] = [redraw([FLOOR], pieces), stock.includes(INNER_WALL) ? INNER_WALL : OUTER_WALL];
  return [
    ...[carry, carry, nudge(MOVABLE), nudge(MOVABLE), nudge([OUTER_WALL, INNER_WALL]), moveDoor],
    ...[
      dig,
      dig,
      build,
      build,
      redraw([FLOOR, OUTER_WALL], [wall]),
      redraw([FLOOR, INNER_WALL], [OUTER_WALL]),
    ],
    ...[add, add, redraw(pieces, pieces), redraw(pieces, [FLOOR, wall])],
  ];
}

/** Whether the judge can hold the room, and nothing reacts in it at the start. */
function isAdmissible(layout: Layout): boolean {
  if (layout.glyphs.length - placesOf(layout, [OUTER_WALL]).length > MOST_CELLS) return false;
  const scene = new Scene(new Chart(layout), 0);
  scene.pass(1, true);
  return !scene.isBurning && scene.shown === 0;
}

/** A layout that is one to three small changes away. */
export function mutated(layout: Layout, changes: readonly Change[], random: Random): Layout {
  for (;;) {
    let next = layout;
    for (let left = random.pick([1, 1, 2, 2, 3]); left > 0; left--) next = random.pick(changes)(next, random);
    if (next !== layout && isAdmissible(next)) return next;
  }
}

/** A random cave, with these glyphs scattered in it. A donut among them is in Homer's pocket or on the floor. */
export function scattered(stock: readonly string[], random: Random): Layout {
  for (;;) {
    const [width, height] = random.pick(SIZES);
    const isCarried = stock.includes(DONUT) && !random.oneIn(3);
    const solid = {
      width,
      glyphs: Array<string>(width * height).fill(OUTER_WALL),
      donuts: Number(isCarried),
    };
    const cave = new Set([(height >> 1) * width + (width >> 1)]);
    while (cave.size < FIRST_CELLS) {
      const next = random.pick(touching(solid, random.pick([...cave])));
      if (isInside(solid, next)) cave.add(next);
    }
    const contents = [HOMER, ...stock.filter((glyph) => !isCarried || glyph !== DONUT)];
    const filled = random
      .shuffled([...cave])
      .reduce<Layout>((layout, place, index) => redrawn(layout, place, contents[index] ?? FLOOR), solid);
    const layout = moveDoor(filled, random);
    if (layout !== filled && isAdmissible(layout)) return layout;
  }
}
