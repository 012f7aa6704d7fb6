import type { Command, Game } from '@critical-mass/core';
import { Agenda, type Prospect } from './agenda.ts';
import { attempt, keyOf, stagesOf, type Style, type Trail } from './attempt.ts';
import { Board, makeRandom, pick } from './board.ts';
import type { Scheme } from './schemes.ts';
import { shorten } from './shorten.ts';

/** Positions times the room's width plus height. It keeps one search under about 40 MB. */
const MOST_POSITIONS = 1_000_000;
const MOST_ROOTS = 200;

/**
 * Looks for ever shorter escapes that end before clock time `bound()`, and yields each one. It yields
 * null every few milliseconds, so that the caller can stop it. It proves nothing.
 */
export function* plan(game: Game, bound: () => number): Generator<readonly Command[] | null, void> {
  if (game.status !== 'playing') return;
  const board = new Board(game.world);
  const random = makeRandom();
  const agenda = new Agenda(board, random);
  const first: Trail = { game, commands: [], before: null };
  const roots = new Map([[keyOf(board, game), first]]);
  let best: { trail: Trail; scheme: Scheme } | undefined;
  let record = Infinity;
  const limit = (): number => Math.min(bound(), record);

  yield* agenda.addExits(first, 80);
  for (let round = 1; limit() > game.time + 1; round++) {
    board.spend(2000);
    if (board.pauseIsDue()) yield null;
    if (round % 16 === 4) {
      const root = (random() < 0.5 ? pick([...roots.values()], random) : first) ?? first;
      yield* agenda.addExits(root, 40);
      yield* agenda.addBreaches(root, 12);
    }
    const prospect = best && round % 3 === 0 ? rework(best.trail, best.scheme, random) : agenda.next();
    if (!prospect) continue;
    const { root, scheme } = prospect;
    const trail = yield* attempt(board, root, scheme, styleFor(prospect, limit() < Infinity, random), limit);
    prospect.tries++;
    prospect.family.tries++;
    if (!trail) continue;

    if (trail.game.status === 'escaped') {
      best = { trail, scheme };
      const commands = stagesOf(trail).flatMap((stage) => stage.commands);
      for (const escape of shorten(board, game, commands)) {
        if (!escape) yield null;
        else if (escape.time < limit()) {
          record = escape.time;
          yield escape.commands;
        }
      }
    } else {
      const key = keyOf(board, trail.game);
      if (trail.game.time >= (roots.get(key)?.game.time ?? Infinity)) continue;
      if (roots.size < MOST_ROOTS) roots.set(key, trail);
      yield* agenda.addExits(trail, 30);
    }
  }
}

/** The best escape's own scheme again, from somewhere along its way. */
function rework(trail: Trail, scheme: Scheme, random: () => number): Prospect {
  const stages = stagesOf(trail);
  const root = stages[Math.floor(random() ** 2 * (stages.length - 1))] ?? trail;
  return { root, scheme, time: trail.game.time, family: { tries: 0 }, tries: 1 };
}

/** Greedy and narrow at first; then, by chance, more careful, wider and longer. */
function styleFor({ root, scheme, tries }: Prospect, improving: boolean, random: () => number): Style {
  const { width, height } = root.game.world;
  const positions = Math.min(500 * 2 ** tries, MOST_POSITIONS / (width + height));
  if (!scheme.method)
    return { greed: tries === 0 ? 2 : 1 + random(), patience: 1, width: 1 + 2 * tries, positions };
  return {
    greed: improving ? 1.05 + 0.9 * random() ** 2 : 1.7 + random(),
    patience: improving ? 0.3 + 0.8 * random() : 1.1,
    width: tries === 0 ? 1 : Math.floor(3 * random()),
    positions,
  };
}
