import type { Command, Game } from './game.ts';
import { DIRECTIONS } from './grid.ts';
import { step } from './step.ts';

/** Enough for any trap with the standard fuses. A search that needs more says nothing. */
const MOST_POSITIONS = 1500;

/** Tries every way to live through the first explosion. `killed` and `stuck` are proofs. */
export function fateAtFirstBlast(first: Game): 'killed' | 'stuck' | 'open' {
  if (!DIRECTIONS.some((direction) => step(first, direction).ok)) return 'stuck';
  const deadline = first.nextBlast;
  if (deadline > first.world.rules.timeLimit) return 'open';
  // A dropped donut can help only if something can set it off before the deadline.
  const canBlastSooner = [...first.world.kinds.values()].some(({ fuse }) => fuse !== null && fuse < deadline);
  const commands: readonly Command[] = canBlastSooner ? ['drop', ...DIRECTIONS] : DIRECTIONS;

  const pending = [first];
  const visits = new Map<Game['grid'], Set<string>>();
  let tried = 0;
  for (let game = pending.pop(); game; game = pending.pop()) {
    if (game.status === 'killed') continue;
    if (game.status !== 'playing' || game.time >= deadline || ++tried > MOST_POSITIONS) return 'open';
    const seen = visits.get(game.grid) ?? new Set();
    const key = `${game.time} ${game.homer.x} ${game.homer.y}`;
    if (seen.has(key)) continue;
    visits.set(game.grid, seen.add(key));
    for (const command of commands) {
      const result = step(game, command);
      if (result.ok) pending.push(result.game);
    }
  }
  return 'killed';
}
