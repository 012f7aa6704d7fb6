import { isExit, type Command, type Game } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import { forecast } from './forecast.ts';
import { Guide, type Advice } from './guide.ts';
import { Heap } from './heap.ts';
import { movesFrom, playMove } from './moves.ts';
import type { Scheme } from './schemes.ts';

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
  /** How many positions to look at before giving up. */
  readonly positions: number;
}

/** A position is dropped when even this share of its estimate would end too late. */
const TRUST = 0.7;

/**
 * A weighted best-first search for one scheme. It ends with an escape, with a position in which the
 * target is gone but more remains to be planned, or with nothing.
 */
export function* attempt(
  board: Board,
  root: Trail,
  scheme: Scheme,
  style: Style,
  bound: () => number,
): Generator<null, Trail | null> {
  const guide = new Guide(board, root.game, scheme, style.patience);
  const leadsOut = isExit(root.game.world, board.cellOf(scheme.target));
  const earliest = new Map<number, number>();
  const open = new Heap<Trail & { rank: number; key: number }>();
  open.push({ ...root, rank: 0, key: 0 });
  let left = style.positions;

  for (let node = open.pop(); node && left > 0; node = open.pop()) {
    const { game } = node;
    if (game.time > (earliest.get(node.key) ?? Infinity)) continue;
    const staysShut = !leadsOut || board.itemOn(game, scheme.target)?.kind.touch === 'block';
    if (staysShut && game.nextBlast === Infinity && guide.hasStruck(game)) return node;
    const future = forecast(board, game);
    const advice: Advice = { route: [], marks: [], errands: [] };
    guide.estimate(game, future, advice);
    for (const { slot } of scheme.deliveries) advice.route.push(slot);

    for (const commands of movesFrom(board, game, future, advice, style.width)) {
      if (board.pauseIsDue()) yield null;
      const next = playMove(board, game, commands);
      if (!next || next.time >= bound()) continue;
      if (next.status === 'escaped') return { game: next, commands, before: node };
      const key = keyOf(board, next);
      if (next.time >= (earliest.get(key) ?? Infinity)) continue;
      earliest.set(key, next.time);
      // Long moves take more memory.
      left -= 1 + (commands.length >> 6);
      const estimate = guide.estimate(next, forecast(board, next));
      const deadline = Math.min(bound(), next.world.rules.timeLimit + 1);
      if (estimate >= NEVER || next.time + (scheme.method ? TRUST * estimate : 0) >= deadline) continue;
      open.push({ game: next, commands, before: node, key, rank: next.time + style.greed * estimate });
    }
    if (board.pauseIsDue()) yield null;
  }
  return null;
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
