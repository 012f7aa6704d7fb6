import {
  replay,
  sameCell,
  start,
  step,
  walkTo,
  type Cell,
  type Command,
  type Game,
  type Setup,
} from '@critical-mass/core';
import { guideOf } from '@critical-mass/solver/guide';
import type { Alignment } from './alignment.ts';

export interface Retraced {
  readonly commands: readonly Command[];
  /** False if something that was done then cannot be done now, so that the commands stop short. */
  readonly isWhole: boolean;
  readonly time: number;
}

interface Move {
  readonly command: Command;
  readonly from: Cell;
  readonly to: Cell;
  /** The kind that it meets; null for a drop, and undefined for a plain step. */
  readonly meets: string | null | undefined;
}

/** The move as it is now, if it is still that move and does not end the game. */
function again(game: Game, { command, from, meets }: Move): Game | null {
  const result = sameCell(game.homer, from) && step(game, command);
  const isSame =
    result &&
    result.ok &&
    result.game.status === 'playing' &&
    guideOf(game, [command]).deeds[0]?.kind === meets;
  return isSame ? result.game : null;
}

/** Plays a test's moves again in the edited room. Where a walk is cut, Homer goes round, and takes it up further on. */
export function retrace(then: Setup, played: readonly Command[], now: Setup, moved: Alignment): Retraced {
  let old = start(then).game;
  const moves = played.map((command): Move => {
    const [from, meets] = [moved.cell(old.homer), guideOf(old, [command]).deeds[0]?.kind];
    old = replay(old, [command]);
    return { command: moved.command(command), from, to: moved.cell(old.homer), meets };
  });

  const commands: Command[] = [];
  let { game } = start(now);
  const goTo = (cell: Cell) => {
    const walk = walkTo(game, cell);
    const end = walk && replay(game, walk);
    if (end?.status !== 'playing') return false;
    commands.push(...(walk ?? []));
    game = end;
    return true;
  };
  for (const [index, move] of moves.entries()) {
    const isStep = move.meets === undefined;
    if (!isStep && !sameCell(game.homer, move.from)) goTo(move.from);
    const next = again(game, move);
    if (next) {
      commands.push(move.command);
      game = next;
    } else if (!isStep || (index === moves.length - 1 && !goTo(move.to)))
      return { commands, isWhole: false, time: game.time };
  }
  return { commands, isWhole: true, time: game.time };
}
