import { DIRECTIONS, type Command, type Game } from '@critical-mass/core';
import type { Board } from './board.ts';

const SHUT = -2;
const UNSEEN = -1;

/** Where Homer can walk without pushing, drinking, or putting out a fuse. */
export class Reach {
  /** Nearest first. */
  readonly spots: number[];
  private readonly steps: Int16Array;
  private readonly arrivals: Uint8Array;

  constructor(
    private readonly board: Board,
    game: Game,
  ) {
    const steps = (this.steps = new Int16Array(board.size).fill(SHUT));
    const arrivals = (this.arrivals = new Uint8Array(board.size));
    const { width, height } = game.world;
    for (let y = 1; y <= height; y++) steps.fill(UNSEEN, y * board.stride + 1, y * board.stride + width + 1);
    board.forEachItem(game, ({ kind, explodesAt }, spot) => {
      if (kind.touch !== 'collect' || explodesAt !== null) steps[spot] = SHUT;
    });
    const homer = board.spotOf(game.homer);
    this.spots = [homer];
    steps[homer] = 0;
    for (const spot of this.spots) {
      for (let side = 0; side < 4; side++) {
        const next = board.beside(spot, side);
        if (steps[next] !== UNSEEN) continue;
        steps[next] = (steps[spot] ?? 0) + 1;
        arrivals[next] = side;
        this.spots.push(next);
      }
    }
    board.spend(2 * board.size);
  }

  has(spot: number): boolean {
    return this.stepsTo(spot) >= 0;
  }

  stepsTo(spot: number): number {
    return this.steps[spot] ?? SHUT;
  }

  pathTo(goal: number): Command[] {
    const path: Command[] = [];
    for (let spot = goal; this.stepsTo(spot) > 0;) {
      const side = this.arrivals[spot] ?? 0;
      path.push(commandOf(side));
      spot = this.board.beside(spot, side ^ 1);
    }
    return path.reverse();
  }
}

export function commandOf(side: number): Command {
  return DIRECTIONS[side] ?? 'up';
}
