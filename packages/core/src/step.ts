import { annihilate } from './annihilate.ts';
import type { Refusal, StepResult } from './events.ts';
import { explode } from './explode.ts';
import { isExit, itemAt, kindNamed, type Command, type Game, type Item } from './game.ts';
import { isInside, neighbour, type Cell, type Direction } from './grid.ts';
import { ignite } from './ignite.ts';
import { Turn } from './turn.ts';

/** Plays one command. The game that it is given stays as it was. */
export function step(game: Game, command: Command): StepResult {
  const refusal = refusalOf(game, command);
  if (refusal) return { ok: false, refusal };
  const turn = new Turn(game);
  if (command === 'drop') drop(turn);
  else move(turn, command);
  const { game: next, events } = turn.finish();
  return { ok: true, game: next, events };
}

function refusalOf(game: Game, command: Command): Refusal | null {
  if (game.status !== 'playing') return { reason: 'game-over' };
  if (command === 'drop') {
    if (game.donuts === 0) return { reason: 'no-donuts' };
    return itemAt(game, game.homer) ? { reason: 'cell-taken' } : null;
  }
  const next = neighbour(game.homer, command);
  return obstacleOf(game, itemAt(game, next), next, command);
}

function obstacleOf(room: Game | Turn, item: Item | null, cell: Cell, direction: Direction): Refusal | null {
  if (item?.kind.touch === 'block') return { reason: 'blocked', kind: item.kind };
  if (item?.kind.touch !== 'push') return null;
  const beyond = neighbour(cell, direction);
  const behind = itemAt(room, beyond);
  if (!behind && isInside(room.world, beyond)) return null;
  return { reason: 'jammed', kind: item.kind, behind: behind?.kind ?? null };
}

function drop(turn: Turn): void {
  const kind = kindNamed(turn.world, 'donut');
  const item = { id: turn.nextItemId++, kind, explodesAt: turn.time + (kind.fuse ?? 0) };
  turn.donuts--;
  turn.put(turn.homer, item);
  turn.events.push({ type: 'dropped', time: turn.time, cell: turn.homer, item });
}

function move(turn: Turn, direction: Direction): void {
  const { stepTime, timeLimit } = turn.world.rules;
  const kind = itemAt(turn, neighbour(turn.homer, direction))?.kind;
  const endsAt = turn.time + (!kind || kind.touch === 'collect' ? stepTime : kind.seconds);
  const landsAt = kind?.touch === 'consume' ? turn.time + 1 : endsAt;
  // A donut just dropped has not yet been counted towards a critical mass.
  let arrivals: Cell[] = itemAt(turn, turn.homer) ? [turn.homer] : [];

  while (turn.status === 'playing' && turn.time < endsAt) {
    // The clock jumps over the seconds in which nothing can happen.
    const nextLanding = turn.time < landsAt ? landsAt : endsAt;
    turn.time = arrivals.length > 0 ? turn.time + 1 : Math.min(nextLanding, turn.nextBlast, timeLimit);
    if (turn.time === landsAt) {
      land(turn, direction, arrivals);
      if (isExit(turn.world, turn.homer)) {
        turn.status = 'escaped';
        turn.events.push({ type: 'escaped', time: turn.time });
        return;
      }
    }
    react(turn, arrivals);
    if (arrivals.length > 0) arrivals = [];
  }
}

function land(turn: Turn, direction: Direction, arrivals: Cell[]): void {
  const { time, homer: from } = turn;
  const to = neighbour(from, direction);
  const item = itemAt(turn, to);
  if (obstacleOf(turn, item, to, direction)) {
    turn.events.push({ type: 'stalled', time, direction });
    return;
  }
  turn.homer = to;
  turn.events.push({ type: 'walked', time, from, to, direction });
  if (!item) return;

  if (item.kind.touch === 'push') {
    const beyond = neighbour(to, direction);
    turn.slide(item, to, beyond);
    arrivals.push(beyond);
    turn.events.push({ type: 'pushed', time, item, from: to, to: beyond, direction });
    return;
  }
  const collected = item.kind.touch === 'collect';
  if (collected) turn.donuts++;
  turn.put(to, null);
  turn.events.push({ type: collected ? 'collected' : 'consumed', time, cell: to, item });
}

/** Steps 3 to 7 of a second. `arrivals` are the cells that have gained an item since the last one. */
export function react(turn: Turn, arrivals: readonly Cell[]): void {
  if (arrivals.length > 0) ignite(turn, arrivals);
  const explosion = turn.nextBlast <= turn.time ? explode(turn) : undefined;
  if (explosion) ignite(turn, explosion.turned);
  const changed = explosion ? [...arrivals, ...explosion.turned] : arrivals;
  if (changed.length > 0) annihilate(turn, changed);

  if (explosion?.killer) {
    turn.status = 'killed';
    turn.events.push({ type: 'killed', time: turn.time, by: explosion.killer });
  } else if (turn.time >= turn.world.rules.timeLimit) {
    turn.status = 'timeout';
    turn.events.push({ type: 'timeout', time: turn.time });
  }
}
