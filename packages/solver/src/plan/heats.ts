import { isExit, type Command } from '@critical-mass/core';
import type { Agenda, Prospect } from './agenda.ts';
import type { Trail } from './attempt.ts';
import { cheapest, NEVER, type Board } from './board.ts';
import { playMove } from './moves.ts';
import type { Scheme } from './schemes.ts';
import { sweep } from './sweep.ts';

export interface Find {
  readonly trail: Trail;
  readonly scheme: Scheme;
}

interface Form {
  readonly sweeps: number;
  /** The clock time of the best escape found, or the time that it failed to beat. */
  readonly time: number;
}

const NARROWEST = 16;
const MOST_DOUBLINGS = 3;
/** The share of its estimate by which a scheme is hoped to beat it. */
const HOPE = 0.12;
/** The share by which each sweep counts against its scheme, and against all that use the same pieces. */
const FATIGUE = 0.04;
const FAMILY_FATIGUE = 0.002;
const COMMANDS_PER_STAGE = 3;

/** Gives many schemes a narrow sweep, and ever wider ones to those that do well. */
export class Heats {
  private readonly forms = new WeakMap<Prospect, Form>();
  private readonly familySweeps = new WeakMap<Prospect['family'], number>();

  constructor(
    private readonly board: Board,
    private readonly agenda: Agenda,
    private readonly random: () => number,
  ) {}

  /** Sweeps the most deserving scheme that leads straight out. The escape may be later than `limit`. */
  *runNext(limit: number): Generator<null, Find | null> {
    const prospect = cheapest(this.agenda.all(), (one) => this.rankOf(one));
    if (!prospect) return null;
    const { root, scheme, family } = prospect;
    // A near miss is worth knowing of, as a wider sweep may make up the difference.
    const { sweeps, time } = this.forms.get(prospect) ?? { sweeps: 0, time: Math.ceil(1.1 * limit + 4) };
    const trail = yield* this.run(root, scheme, NARROWEST << Math.min(sweeps, MOST_DOUBLINGS), time);
    this.forms.set(prospect, { sweeps: sweeps + 1, time: trail?.game.time ?? time });
    this.familySweeps.set(family, (this.familySweeps.get(family) ?? 0) + 1);
    return trail && { trail, scheme };
  }

  /** An escape before `limit` that the core has played, in stages from which other searches can start. */
  *run(root: Trail, scheme: Scheme, width: number, limit: number): Generator<null, Trail | null> {
    const { board } = this;
    const commands = yield* sweep(board, root.game, scheme, width, limit, this.random);
    let trail = root;
    let part: Command[] = [];
    for (const command of commands ?? []) {
      if (part.push(command) < COMMANDS_PER_STAGE) continue;
      const game = playMove(board, trail.game, part);
      if (!game) return null;
      trail = { game, commands: part, before: trail };
      part = [];
      if (board.pauseIsDue()) yield null;
    }
    const game = playMove(board, trail.game, part);
    return game?.status === 'escaped' ? { game, commands: part, before: trail } : null;
  }

  private rankOf(prospect: Prospect): number {
    const { root, scheme, family } = prospect;
    if (!scheme.method || root.before || !isExit(root.game.world, this.board.cellOf(scheme.target)))
      return NEVER;
    const { sweeps, time } = this.forms.get(prospect) ?? {
      sweeps: 0,
      time: prospect.time - HOPE * (prospect.time - root.game.time),
    };
    return (time + 10) * (1 + FATIGUE * sweeps + FAMILY_FATIGUE * (this.familySweeps.get(family) ?? 0));
  }
}
