import {
  findItems,
  type Cell,
  type Command,
  type Game,
  type GameEvent,
  type Kind,
} from '@critical-mass/core';
import { eventsOf } from '@critical-mass/level';

export interface Trace {
  /** Every cell that Homer stands on, in order. */
  readonly walk: readonly Cell[];
  /** The path of each pushed piece. */
  readonly pushes: readonly (readonly Cell[])[];
  readonly drops: readonly Cell[];
}

/** What some moves do to a room, for drawing over it. */
export function traceOf(game: Game, commands: readonly Command[]): Trace {
  const walk = [game.homer];
  const pushes = new Map<number, Cell[]>();
  const drops: Cell[] = [];
  for (const event of eventsOf(game, commands)) {
    if (event.type === 'walked') walk.push(event.to);
    if (event.type === 'dropped') drops.push(event.cell);
    if (event.type === 'pushed')
      pushes.set(event.item.id, [...(pushes.get(event.item.id) ?? [event.from]), event.to]);
  }
  return { walk, pushes: [...pushes.values()], drops };
}

/** What matters next, and where. For `bomb` it is the piece that a donut should hit. */
export type Nudge =
  | { readonly type: 'push' | 'take' | 'bomb'; readonly cell: Cell; readonly kind: Kind }
  | { readonly type: 'drop' | 'wait' | 'leave'; readonly cell: Cell };

export interface Hint {
  readonly nudge: Nudge;
  /** The moves up to and including that deed. */
  readonly commands: readonly Command[];
}

/** The first deed of a solution: a run of pushes, a drop, a pick-up, sitting out a blast, or leaving. */
export function hintOf(game: Game, solution: readonly Command[]): Hint | null {
  const events = [...eventsOf(game, solution)];
  let homer = game.homer;
  for (const event of events) {
    let last = event.command;
    let nudge: Nudge | undefined;
    if (event.type === 'walked') homer = event.to;
    else if (event.type === 'escaped') nudge = { type: 'leave', cell: homer };
    else if (event.type === 'exploded') nudge = { type: 'wait', cell: event.cell };
    else if (event.type === 'collected' || event.type === 'consumed') {
      nudge = { type: 'take', cell: event.cell, kind: event.item.kind };
    } else if (event.type === 'pushed') {
      nudge = { type: 'push', cell: event.from, kind: event.item.kind };
      while (solution[last + 1] === event.direction) last++;
    } else if (event.type === 'dropped')
      nudge = targetOf(game, events, event.item.id) ?? { type: 'drop', cell: event.cell };
    if (nudge) return { nudge, commands: solution.slice(0, last + 1) };
  }
  return null;
}

function targetOf(game: Game, events: readonly GameEvent[], donutId: number): Nudge | undefined {
  const hits = events.flatMap((event) =>
    (event.type === 'turned' || event.type === 'destroyed') && event.by.item.id === donutId ? [event] : [],
  );
  const hit = hits.find(({ type }) => type === 'turned') ?? hits[0];
  // It may be pushed before the blast, so the nudge points to where it stands now.
  const [target] = findItems(game, ({ id }) => id === hit?.item.id);
  return target && { type: 'bomb', cell: target.cell, kind: target.item.kind };
}
