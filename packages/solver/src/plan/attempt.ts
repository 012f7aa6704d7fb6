import { isExit, type Command, type Game } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import { forecast } from './forecast.ts';
import type { Advice } from './deliveries.ts';
import { Guide } from './guide.ts';
import { Heap } from './heap.ts';
import { movesFrom, playMove } from './moves.ts';
import type { Scheme } from './schemes.ts';
import type { Atlas } from './terrain.ts';

/** A position, and the way to it from the one that the planner was given. */
export interface Trail {
  readonly game: Game;
  readonly commands: readonly Command[];
  readonly before: Trail | null;
}

export interface Style {
  /** How much more the estimate counts than the time already spent. */
  readonly greed: number;
  readonly patience: number;
  /** How far off the expected route an item may be and still be touched. */
  readonly width: number;
  /** How many positions to expand for each second on the clock. Infinity makes the search best-first. */
  readonly beam: number;
  /** A position is dropped when even this share of its estimate would end too late. */
  readonly trust: number;
  /** Whether to drop donuts ahead of a piece, so that the fuse burns while it is pushed there. */
  readonly ambush: boolean;
  /** How many positions to look at before giving up. A search that keeps getting nearer is given more. */
  readonly positions: number;
}

/** Positions times the room's width plus height. It keeps one search under about 40 MB. */
const MOST_POSITIONS = 1_000_000;

/**
 * A weighted best-first search, or a beam through time, for one scheme. It ends with an escape, with a position in which the
 * target is gone but more remains to be planned, or with nothing.
 */
export function* attempt(
  atlas: Atlas,
  root: Trail,
  scheme: Scheme,
  style: Style,
  bound: () => number,
): Generator<null, Trail | null> {
  const { board } = atlas;
  const guide = new Guide(board, root.game, scheme, style.patience, atlas);
  const leadsOut = isExit(root.game.world, board.cellOf(scheme.target));
  const earliest = new Map<number, number>();
  const open = new Heap<Trail & { rank: number; key: number }>();
  open.push({ ...root, rank: 0, key: 0 });
  const expanded = new Map<number, number>();
  let left = style.positions;
  let room = MOST_POSITIONS / (board.room.width + board.room.height);
  let nearest = NEVER;
  let escape: Trail | null = null;
  const limit = (): number => Math.min(bound(), escape?.game.time ?? Infinity);

  for (let node = open.pop(); node && left > 0 && room > 0; node = open.pop()) {
    const { game } = node;
    if (game.time > (earliest.get(node.key) ?? Infinity)) continue;
    const count = expanded.get(game.time) ?? 0;
    if (count >= style.beam || game.time >= limit()) continue;
    expanded.set(game.time, count + 1);
    const staysShut = !leadsOut || board.itemOn(game, scheme.target)?.kind.touch === 'block';
    if (staysShut && game.nextBlast === Infinity && guide.hasStruck(game)) return escape ?? node;
    const future = forecast(board, game);
    const advice: Advice = { route: [], marks: [], ambushes: [], errands: [] };
    guide.estimate(game, future, advice);
    if (style.ambush) advice.marks.push(...advice.ambushes);
    for (const { slot } of scheme.deliveries) advice.route.push(slot);

    for (const commands of movesFrom(board, game, future, advice, style.width)) {
      if (board.pauseIsDue()) yield null;
      const next = playMove(board, game, commands);
      if (!next || next.time >= limit()) continue;
      if (next.status === 'escaped') {
        escape = { game: next, commands, before: node };
        if (style.beam === Infinity) return escape;
        continue;
      }
      const key = keyOf(board, next);
      if (next.time >= (earliest.get(key) ?? Infinity)) continue;
      earliest.set(key, next.time);
      left--;
      // Long moves take more memory, and so do those that leave few rows shared with the position before.
      const ownRows = next.grid.reduce((count, row, top) => count + Number(row !== game.grid[top]), 0);
      room -= 1 + (commands.length >> 6) + (ownRows >> 1);
      const estimate = guide.estimate(next, forecast(board, next));
      const deadline = Math.min(limit(), next.world.rules.timeLimit + 1);
      if (estimate >= NEVER || next.time + (scheme.method ? style.trust * estimate : 0) >= deadline) continue;
      if (estimate < nearest) [nearest, left] = [estimate, Math.max(left, style.positions / 2)];
      // Of two like positions, the one with a donut saved is the better.
      const promise = estimate + 0.4 * (root.game.donuts - next.donuts);
      const rank =
        next.time + (style.beam === Infinity ? style.greed * promise : Math.atan(promise / 1000) / 4);
      open.push({ game: next, commands, before: node, key, rank });
    }
    if (board.pauseIsDue()) yield null;
  }
  return escape;
}

/** A collision only loses a position, which a planner can afford. */
export function keyOf(board: Board, game: Game): number {
  let hash = mix(mix(1, board.spotOf(game.homer)), game.donuts);
  board.forEachItem(game, ({ kind, explodesAt }, spot) => {
    hash = mix(hash, spot * 256 + kind.glyph.charCodeAt(0));
    if (explodesAt !== null) hash = mix(hash, explodesAt - game.time);
  });
  return hash;
}

/** The trail's positions, first to last. */
export function stagesOf(trail: Trail): Trail[] {
  const stages: Trail[] = [];
  for (let stage: Trail | null = trail; stage; stage = stage.before) stages.push(stage);
  return stages.reverse();
}
