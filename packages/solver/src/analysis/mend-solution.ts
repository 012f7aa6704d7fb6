import type { Game } from '@critical-mass/core';
import { Board } from '../engine/board.ts';
import { Floor } from '../engine/floor.ts';
import { verified, type Guide } from '../problem.ts';
import { Mender } from '../search/mend.ts';
import { Mover } from '../search/moves.ts';
import { MENDING } from '../tuning.ts';
import type { Solved } from '../verdict.ts';
import type { Pause } from './oracle.ts';

/** The guide's own deeds, with the walks and waits that they now need. Unlike a search, it looks for no other way. */
export async function mendSolution(game: Game, guide: Guide, pause: Pause): Promise<Solved | null> {
  const first = Board.of(new Floor(game.world), game);
  const limit = game.world.rules.timeLimit + 1 - game.time;
  for (const isCareful of [true, false]) {
    const nodes = isCareful ? MENDING.tighteningNodes : MENDING.nodes;
    const following = new Mender(first, guide).follow(first, {
      joinsAnywhere: false,
      isCareful,
      limit,
      nodes,
    });
    let turn = following.next();
    for (; !turn.done; turn = following.next()) await pause();
    const escape = turn.value && verified(game, new Mover(first).spell(first, turn.value));
    if (escape) return escape;
  }
  return null;
}
