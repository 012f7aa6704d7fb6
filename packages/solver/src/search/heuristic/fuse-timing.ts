import type { Board } from '../../engine/board.ts';
import { NEVER } from '../../tables/distances.ts';
import { stanceOf, type PushCosts } from '../../tables/pushes.ts';

/** A position, and what its fuses will leave. */
export interface Forecast {
  readonly board: Board;
  readonly after: Board;
}

export function hitsNothing({ board, after }: Forecast, lit: number): boolean {
  return board.floor.offsets.every((offset) => board.codeAt(lit + offset) === after.codeAt(lit + offset));
}

function turnsSomething({ board, after }: Forecast, lit: number): boolean {
  return board.floor.offsets.some(
    (offset) => after.codeAt(lit + offset) !== 0 && after.codeAt(lit + offset) !== board.codeAt(lit + offset),
  );
}

/** When a delivery can end if its piece must stay on a cell for a blast. A push may begin before the blast comes. */
export function finishAfter(wait: number, cell: number, { costs }: PushCosts, pushSeconds: number): number {
  const first = stanceOf(cell, 0);
  let least = NEVER;
  for (let stance = first; stance < first + 4; stance++) least = Math.min(least, costs[stance] ?? NEVER);
  return least + Math.max(0, wait - Math.min(least, pushSeconds));
}

/** When a delivery can end if its piece is pushed past a lit donut in time to be turned; `NEVER` if it cannot be. */
export function finishByLitDonut(forecast: Forecast, cell: number, turned: PushCosts): number {
  const { board } = forecast;
  const { floor } = board;
  const pushSeconds = floor.traits.seconds[board.codeAt(cell)] ?? 0;
  const approach = (floor.distance(board.homer, cell) - 1) * floor.world.rules.stepTime;
  let least = NEVER;
  for (const donut of board.litCells) {
    // One donut is counted on for one piece.
    if (turnsSomething(forecast, donut)) continue;
    const left = board.dueAt(donut) - board.clock;
    for (const offset of floor.offsets) {
      const arrival = approach + floor.distance(cell, donut + offset) * pushSeconds;
      if (arrival > left) continue;
      const finish = (wait: number) => finishAfter(wait, donut + offset, turned, pushSeconds);
      least = Math.min(least, Math.max(finish(left), arrival + finish(0)));
    }
  }
  return least;
}
