import { replay, type Command, type Game } from '@critical-mass/core';
import type { EventPattern } from '@critical-mass/level';
import { Random } from '@critical-mass/random';
import { Board } from '../engine/board.ts';
import { Floor } from '../engine/floor.ts';
import { COMMANDS, PackedRules } from '../engine/rules.ts';
import { guideOf } from '../guide.ts';
import type { Guide } from '../problem.ts';
import { physicsOf } from '../proofs/physics.ts';
import { BREADTH, CAREFUL, HASTY, MENDING, ROUND, type Breadth } from '../tuning.ts';
import type { Break, Solved } from '../verdict.ts';
import type { Aim } from './aim.ts';
import { Mender } from './mend.ts';
import { Mover } from './moves.ts';
import { Appraiser } from './promise.ts';
import { Round } from './round.ts';

export interface EscapeTask {
  /** The best escape so far, whoever found it. */
  readonly best: () => Solved | null;
  readonly without?: readonly EventPattern[];
  readonly guide?: Guide;
  /** Searches with different seeds take different ways. */
  readonly seed: number;
  readonly bytes: number;
  readonly onWork?: (nodes: number) => void;
  readonly onBreak?: (at: Break) => void;
}

/** Looks for ever better escapes, and proves nothing. Yields each that it finds, and null as a pause. It never ends. */
export function* findEscapes(game: Game, task: EscapeTask): Generator<Command[] | null, never> {
  const first = Board.of(new Floor(game.world, task.without), game);
  const physics = physicsOf(first);
  const appraiser = new Appraiser(first, physics);
  const limit = () => (task.best()?.time ?? game.world.rules.timeLimit + 1) - game.time;
  const spell = (moves: readonly number[]) => new Mover(first).spell(first, moves);
  let tightened: Solved | null = null;
  let bestMoves: readonly number[] = [];
  function* tighten() {
    for (let best; (best = task.best()) && best !== tightened;) {
      tightened = best;
      const following = {
        joinsAnywhere: false,
        isCareful: true,
        limit: limit() + 1,
        nodes: MENDING.tighteningNodes,
      };
      const moves = yield* new Mender(first, guideOf(game, best.commands)).follow(first, following);
      bestMoves = moves ?? [];
      const commands = spell(bestMoves);
      if (moves && replay(game, commands).time < best.time) yield commands;
    }
  }

  const { guide } = task;
  if (guide && !task.best()) {
    const mender = new Mender(first, guide);
    const following = { isCareful: false, limit: limit(), nodes: MENDING.nodes };
    const moves =
      (yield* mender.follow(first, { ...following, joinsAnywhere: false })) ??
      (yield* mender.follow(first, { ...following, joinsAnywhere: true }));
    if (moves) yield spell(moves);
    else task.onBreak?.(breakOf(guide, mender.furthest));
  }

  const random = new Random(task.seed);
  const firstAims = new Map<Breadth, readonly Aim[]>();
  const counts = { hasty: 0, careful: 0 };
  for (;;) {
    yield* tighten();
    const best = task.best();
    const count = best ? counts.careful++ : counts.hasty++;
    const styles = best ? CAREFUL : HASTY;
    const model = best ? guideOf(game, best.commands) : guide;
    const mender = model && new Mender(first, model);
    const round = new Round({
      ...{ first, physics, appraiser, limit, firstAims },
      breadth: best ? BREADTH.careful : count === 0 ? BREADTH.first : BREADTH.later,
      style: styles[(count + task.seed) % styles.length] ?? styles[0],
      pace: best ? paceOf(first, appraiser, best.commands) : undefined,
      opening:
        best && count % 2 === 1
          ? bestMoves.slice(0, random.between(0, (bestMoves.length * 0.8) | 0))
          : undefined,
      guided: new Set(best ? [] : guide?.blasts.map((cell) => first.floor.indexOf(cell))),
      finish: (board) =>
        mender &&
        finished(
          mender.follow(board, {
            joinsAnywhere: true,
            isCareful: false,
            limit: limit(),
            nodes: MENDING.nodes / 10,
          }),
        ),
      noise: count + task.seed > 0 ? random : undefined,
      nodes:
        (best ? ROUND.carefulNodes : ROUND.hastyNodes) *
        (best ? ROUND.carefulGrowth : ROUND.hastyGrowth) ** count,
      bytes: task.bytes,
      onWork: task.onWork ?? (() => undefined),
    });
    for (const found of round.run()) {
      yield found;
      if (!best && task.best()) break;
      if (found) yield* tighten();
    }
    yield null;
  }
}

function finished<T>(running: Generator<null, T>): T {
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
  }
}

function breakOf({ deeds, end }: Guide, done: number): Break {
  const deed = deeds[done];
  return deed ? { step: deed.step, cell: deed.from } : end;
}

/** For each count of walls, when an escape first had no more than that left. With none left, when it ended. */
function paceOf(first: Board, { chambers }: Appraiser, commands: readonly Command[]): number[] {
  const rules = new PackedRules(first.clone());
  const pace = new Array<number>(Math.min(chambers.wallsToExit(first), commands.length) + 1).fill(0);
  let walls = pace.length - 1;
  for (const command of commands) {
    const { massBlasts } = rules.reactions;
    rules.play(COMMANDS.indexOf(command));
    if (rules.reactions.massBlasts === massBlasts) continue;
    for (const left = chambers.wallsToExit(rules.board); walls > left;) pace[--walls] = rules.board.clock;
  }
  return pace.fill(rules.board.clock, 0, Math.max(1, walls));
}
