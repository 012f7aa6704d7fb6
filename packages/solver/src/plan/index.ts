import type { Command, Game } from '@critical-mass/core';
import { Agenda, type Prospect } from './agenda.ts';
import { attempt, keyOf, stagesOf, type Style, type Trail } from './attempt.ts';
import { Board, makeRandom, pick } from './board.ts';
import { Heats, type Find } from './heats.ts';
import type { Scheme } from './schemes.ts';
import { shorten } from './shorten.ts';
import { Atlas } from './terrain.ts';

const MOST_ROOTS = 200;
/** The share of the work that goes to sweeps once an escape is known. */
const SWEEP_SHARE = 0.6;
/** The share of the sweeps that start from somewhere along the best escape, and their width. */
const REWORK_SHARE = 0.3;
const REWORK_WIDTH = 32;

/**
 * Looks for ever shorter escapes that end before clock time `bound()`, and yields each one. It yields
 * null every few milliseconds, so that the caller can stop it. It proves nothing.
 */
export function* plan(game: Game, bound: () => number): Generator<readonly Command[] | null, void> {
  if (game.status !== 'playing') return;
  const board = new Board(game.world);
  const random = makeRandom();
  const atlas = new Atlas(board);
  const agenda = new Agenda(atlas, random);
  const first: Trail = { game, commands: [], before: null };
  const roots = new Map([[keyOf(board, game), first]]);
  const heats = new Heats(board, agenda, random);
  let best: Find | undefined;
  let sweeping = 0;
  let record = Infinity;
  const limit = (): number => Math.min(bound(), record);
  const isSolved = (): boolean => best !== undefined || bound() <= game.world.rules.timeLimit;

  function* adopt(find: Find): Generator<readonly Command[] | null, void> {
    best = find;
    const commands = stagesOf(find.trail).flatMap((stage) => stage.commands);
    for (const escape of shorten(board, game, commands)) {
      if (!escape) yield null;
      else if (escape.time < limit()) {
        record = escape.time;
        yield escape.commands;
      }
    }
  }

  function* sweepOnce(): Generator<null, Find | null> {
    if (!best || random() >= REWORK_SHARE) return yield* heats.runNext(limit());
    const { trail, scheme } = best;
    const better = yield* heats.run(rework(trail, scheme, random).root, scheme, REWORK_WIDTH, limit());
    return better && { trail: better, scheme };
  }

  yield* agenda.addExits(first, 150);
  for (let round = 1; limit() > game.time + 1; round++) {
    board.spend(2000);
    if (board.pauseIsDue()) yield null;
    while (isSolved() && sweeping < SWEEP_SHARE * board.work) {
      const began = board.work;
      board.spend(2000);
      const find = yield* sweepOnce();
      sweeping += board.work - began;
      if (find && find.trail.game.time < limit()) yield* adopt(find);
      if (board.pauseIsDue()) yield null;
    }
    if (round % 16 === 4) {
      const root = (random() < 0.5 ? pick([...roots.values()], random) : first) ?? first;
      yield* agenda.addExits(root, 40);
      if (!best || round % 64 === 36) yield* agenda.addBreaches(root, 12);
      if (best) yield* agenda.addExits(rework(best.trail, best.scheme, random).root, 30);
    }
    const prospect = best && round % 3 === 0 ? rework(best.trail, best.scheme, random) : agenda.next();
    if (!prospect) continue;
    const { root, scheme } = prospect;
    const trail = yield* attempt(atlas, root, scheme, styleFor(prospect, isSolved(), random), limit);
    prospect.tries++;
    // A failure says more about the pieces while no escape is known.
    prospect.family.tries += isSolved() ? 1 : 3;
    if (!trail) continue;

    if (trail.game.status === 'escaped') {
      yield* adopt({ trail, scheme });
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
function styleFor({ scheme, tries }: Prospect, improving: boolean, random: () => number): Style {
  const positions = 400 * 2 ** tries;
  const greedy = {
    greed: 1.8 + 1.2 * random(),
    patience: 1.1,
    beam: Infinity,
    trust: 0.7,
    ambush: false,
    positions,
  };
  if (!scheme.method) return { ...greedy, trust: 0, width: Math.min(1 + 2 * tries, 21) };
  const width = tries === 0 ? 1 : Math.floor((improving ? 2.15 : 3) * random());
  if (!improving) return { ...greedy, width };
  const careful = { ...greedy, width, patience: 0.1 + 0.6 * random(), trust: 0.9, ambush: random() < 0.5 };
  if (random() < 0.4) return { ...careful, beam: 1 << Math.min(tries, 6), positions: Infinity };
  return { ...careful, greed: 1.05 + 0.6 * random() ** 2, positions: 2 * positions };
}
