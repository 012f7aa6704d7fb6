import { CELLS, cellsOf, KINDS, shipAt, type Fleet, type Kind } from './fleet.ts';

/** `clear` was never fired at, but lies beside a sunk ship. */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk' | 'clear';

/** All that one side has seen of the other. It has no place for a ship's position. */
export interface Chart {
  readonly marks: readonly Mark[];
  readonly afloat: readonly Kind[];
}

export type Shot =
  | { readonly cell: number; readonly result: 'miss' | 'hit' }
  | { readonly cell: number; readonly result: 'sunk'; readonly kind: Kind };

/** One side's fleet, and the shots that it has come under. */
export interface Waters {
  readonly fleet: Fleet;
  readonly chart: Chart;
  readonly shots: readonly Shot[];
}

export const calmWaters = (fleet: Fleet): Waters => ({
  fleet,
  chart: { marks: CELLS.map(() => 'unknown'), afloat: KINDS },
  shots: [],
});

export const isDefeated = ({ chart }: Waters) => chart.afloat.length === 0;

/** A shot at a cell that is already known changes nothing. */
export function fireAt(waters: Waters, cell: number): Waters {
  const { fleet, chart, shots } = waters;
  if (chart.marks[cell] !== 'unknown') return waters;
  const ship = shipAt(fleet, cell);
  const result = ship ? 'hit' : 'miss';
  const marks = chart.marks.with(cell, result);
  if (!ship || cellsOf(ship).some((each) => marks[each] !== 'hit')) {
    return { fleet, chart: { ...chart, marks }, shots: [...shots, { cell, result }] };
  }
  for (const each of cellsOf(ship, 1)) {
    if (marks[each] === 'hit') marks[each] = 'sunk';
    if (marks[each] === 'unknown') marks[each] = 'clear';
  }
  return {
    fleet,
    chart: { marks, afloat: chart.afloat.filter((kind) => kind !== ship.kind) },
    shots: [...shots, { cell, result: 'sunk', kind: ship.kind }],
  };
}
