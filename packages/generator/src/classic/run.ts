import { DIRECTIONS, itemAt, neighbour, step, type Cell, type Command, type Game } from '@critical-mass/core';
import { indexOf, stepsTo } from './router.ts';

/** Commands that the core has played, and where they led. Homer is alive and in time. */
export interface Run {
  readonly game: Game;
  readonly commands: readonly Command[];
}

/** Enough places to stand that some are clear of any blast. */
const PLACES_KEPT = 24;

/** Null if a command is refused or the game is lost. */
export function extend(run: Run, commands: readonly Command[]): Run | null {
  let { game } = run;
  for (const command of commands) {
    const result = step(game, command);
    if (!result.ok || result.game.status === 'killed' || result.game.status === 'timeout') return null;
    game = result.game;
  }
  return { game, commands: [...run.commands, ...commands] };
}

/** Homer cannot stand still, so he paces until `isOver`, and ends as near to `next` as is safe. */
export function bideTime(run: Run, isOver: (game: Game) => boolean, next: Cell): Run | null {
  if (isOver(run.game)) return run;
  const stepsFrom = stepsTo(run.game, next);
  let runs = [run];
  while (runs[0] && !isOver(runs[0].game)) {
    const byPlace = new Map<number, Run>();
    for (const each of runs) {
      for (const direction of DIRECTIONS) {
        const cell = neighbour(each.game.homer, direction);
        if (itemAt(each.game, cell) || byPlace.has(indexOf(cell))) continue;
        const longer = extend(each, [direction]);
        if (longer) byPlace.set(indexOf(cell), longer);
      }
    }
    runs = [...byPlace.values()]
      .sort((a, b) => stepsFrom(a.game.homer) - stepsFrom(b.game.homer))
      .slice(0, PLACES_KEPT);
  }
  return runs[0] ?? null;
}

export function quickest(runs: readonly (Run | null)[]): Run | null {
  return runs.reduce((best, run) => (run && (!best || run.game.time < best.game.time) ? run : best), null);
}
