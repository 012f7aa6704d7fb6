import { start, step, type Cell, type Command, type Frame, type Setup } from '@critical-mass/core';
import { commandsIn } from './solution.ts';

/** Besides the letters of moves, a trace has these. */
export const UNDO = 'z';
export const HINT = 'h';
export const RESTART = '!';

/** One try at a room, from its start until an escape, a restart, or the player's leaving. */
export interface Attempt {
  /** When it began, in milliseconds since 1970. It tells one player's attempts apart. */
  readonly at: number;
  /** The real seconds spent on it. */
  readonly duration: number;
  /** A letter for each move, each move taken back and each hint, and `!` at the end if it was restarted. */
  readonly trace: string;
}

export interface Followed {
  readonly ending: 'escaped' | 'killed' | 'timeout' | 'restarted' | 'left';
  /** The last of all the positions that it went through. Each run of undos is one frame, which is marked as a restart. */
  readonly last: Frame;
  /** The commands that were not taken back. */
  readonly commands: readonly Command[];
  readonly deaths: readonly Cell[];
  /** Where Homer stood when each run of undos began. */
  readonly undos: readonly Cell[];
  readonly hints: number;
}

/** Plays an attempt through, so that all that is said of it comes from the rules. */
export function followAttempt(setup: Setup, { trace }: Pick<Attempt, 'trace'>): Followed {
  const first = start(setup);
  const games = [first.game];
  const [commands, deaths, undos]: [Command[], Cell[], Cell[]] = [[], [], []];
  let last: Frame = { ...first, cause: 'start', joined: false, previous: null, depth: 0 };
  for (const [run] of trace.matchAll(/z+|[udlrx]/g)) {
    const after = { joined: false, previous: last, depth: last.depth + 1 };
    const [command] = commandsIn(run);
    const result = command && step(last.game, command);
    if (result?.ok && command) {
      commands.push(command);
      games.push(result.game);
      if (result.game.status === 'killed') deaths.push(result.game.homer);
      last = { ...after, game: result.game, events: result.events, cause: command };
    } else if (!command && commands.length > 0) {
      undos.push(last.game.homer);
      commands.length = Math.max(0, commands.length - run.length);
      games.length = commands.length + 1;
      last = { ...after, game: games.at(-1) ?? first.game, events: [], cause: 'restart' };
    }
  }
  const { status } = last.game;
  const ending = status !== 'playing' ? status : trace.endsWith(RESTART) ? 'restarted' : 'left';
  return { ending, last, commands, deaths, undos, hints: trace.split(HINT).length - 1 };
}
