import { replay, type Command, type Game } from '@critical-mass/core';
import type { EventPattern } from '@critical-mass/level';
import { Random } from '@critical-mass/random';
import { Board } from '../engine/board.ts';
import { Floor } from '../engine/floor.ts';
import { COMMANDS, PackedRules } from '../engine/rules.ts';
import { guideOf } from '../guide.ts';
import type { Guide } from '../problem.ts';
import { physicsOf, type Physics } from '../proofs/physics.ts';
import { BREADTH, CAREFUL, HASTY, MENDING, ROUND, type Breadth } from '../tuning.ts';
import type { Break, Solved } from '../verdict.ts';
import type { Aim } from './aims/aim.ts';
import { Mender } from './mend.ts';
import { Mover } from './moves.ts';
import { Appraiser } from './aims/promise.ts';
import { Round, type RoundTask } from './round.ts';
import { takeBackDonuts } from './take-back.ts';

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

/** Each escape found, and null as a pause. */
type Finds<End = void> = Generator<Command[] | null, End>;

/** Looks for ever better escapes, and proves nothing. It never ends. */
export function findEscapes(game: Game, task: EscapeTask): Finds<never> {
  return new EscapeSearch(game, task).run();
}

/** Follows the guide; then runs hasty rounds until there is an escape, and careful ones to shorten it. */
class EscapeSearch {
  private readonly first: Board;
  private readonly physics: Physics;
  private readonly appraiser: Appraiser;
  private readonly random: Random;
  private readonly firstAims = new Map<Breadth, readonly Aim[]>();
  private tightened: Solved | null = null;
  private bestMoves: readonly number[] = [];
  private hastyRounds = 0;
  private carefulRounds = 0;

  constructor(
    private readonly game: Game,
    private readonly task: EscapeTask,
  ) {
    this.first = Board.of(new Floor(game.world, task.without), game);
    this.physics = physicsOf(this.first);
    this.appraiser = new Appraiser(this.first, this.physics);
    this.random = new Random(task.seed);
  }

  *run(): Finds<never> {
    const { task } = this;
    if (task.guide && !task.best()) yield* this.follow(task.guide);
    for (;;) {
      yield* this.tighten();
      const best = task.best();
      const round = best
        ? this.carefulRound(best, this.carefulRounds++)
        : this.hastyRound(this.hastyRounds++);
      for (const found of new Round(round).run()) {
        yield found;
        if (!best && task.best()) break;
        if (found) yield* this.tighten();
      }
      yield null;
    }
  }

  private readonly limit = () =>
    (this.task.best()?.time ?? this.game.world.rules.timeLimit + 1) - this.game.time;

  private *follow(guide: Guide): Finds {
    const { first } = this;
    const mender = new Mender(first, guide);
    const following = { isCareful: false, limit: this.limit(), nodes: MENDING.nodes };
    const rejoin = (board: Board) => mender.follow(board, { ...following, joinsAnywhere: true });
    let moves =
      (yield* mender.follow(first, { ...following, joinsAnywhere: false })) ?? (yield* rejoin(first));
    for (const taken of moves ? [] : takeBackDonuts(first)) {
      const rest = yield* rejoin(taken.board);
      moves = rest && [...taken.moves, ...rest];
      if (moves) break;
    }
    const deed = guide.deeds[mender.furthest];
    if (moves) yield new Mover(first).spell(first, moves);
    else this.task.onBreak?.(deed ? { step: deed.step, cell: deed.from } : guide.end);
  }

  /** Does the deeds of the best escape again, with the quickest walks and waits between them. */
  private *tighten(): Finds {
    const { first, game } = this;
    for (let best; (best = this.task.best()) && best !== this.tightened;) {
      this.tightened = best;
      const moves = yield* new Mender(first, guideOf(game, best.commands)).follow(first, {
        joinsAnywhere: false,
        isCareful: true,
        limit: this.limit() + 1,
        nodes: MENDING.tighteningNodes,
      });
      this.bestMoves = moves ?? [];
      const commands = new Mover(first).spell(first, this.bestMoves);
      if (moves && replay(game, commands).time < best.time) yield commands;
    }
  }

  private hastyRound(count: number): RoundTask {
    const { guide, seed } = this.task;
    return {
      ...this.anyRound(count, guide),
      style: HASTY[(count + seed) % HASTY.length] ?? HASTY[0],
      breadth: count === 0 ? BREADTH.first : BREADTH.later,
      nodes: ROUND.hastyNodes * ROUND.hastyGrowth ** count,
      guided: new Set(guide?.blasts.map((cell) => this.first.floor.indexOf(cell))),
      pace: undefined,
      opening: undefined,
    };
  }

  /** Every other one also starts from some way into the best escape. */
  private carefulRound(best: Solved, count: number): RoundTask {
    const { bestMoves, random } = this;
    const longestOpening = Math.floor(bestMoves.length * ROUND.longestOpening);
    return {
      ...this.anyRound(count, guideOf(this.game, best.commands)),
      style: CAREFUL[(count + this.task.seed) % CAREFUL.length] ?? CAREFUL[0],
      breadth: BREADTH.careful,
      nodes: ROUND.carefulNodes * ROUND.carefulGrowth ** count,
      guided: new Set(),
      pace: this.paceOf(best.commands),
      opening: count % 2 === 1 ? bestMoves.slice(0, random.between(0, longestOpening)) : undefined,
    };
  }

  private anyRound(count: number, guide: Guide | undefined) {
    const { first, physics, appraiser, firstAims, limit, task } = this;
    const mender = guide && new Mender(first, guide);
    const following = { joinsAnywhere: true, isCareful: false, nodes: MENDING.finishingNodes };
    return {
      ...{ first, physics, appraiser, firstAims, limit },
      finish: mender && ((board: Board) => mender.follow(board, { ...following, limit: limit() })),
      noise: count + task.seed > 0 ? this.random : undefined,
      bytes: task.bytes,
      onWork: task.onWork ?? (() => undefined),
    };
  }

  /** For each count of walls, when an escape first had no more than that left. With none left, when it ended. */
  private paceOf(commands: readonly Command[]): number[] {
    const { chambers } = this.appraiser;
    const rules = new PackedRules(this.first.clone());
    let walls = Math.min(chambers.wallsToExit(rules.board), commands.length);
    const pace = new Array<number>(walls + 1).fill(0);
    for (const command of commands) {
      const { massBlasts } = rules.reactions;
      rules.play(COMMANDS.indexOf(command));
      if (rules.reactions.massBlasts === massBlasts) continue;
      for (const left = chambers.wallsToExit(rules.board); walls > left;) pace[--walls] = rules.board.clock;
    }
    return pace.fill(rules.board.clock, 0, Math.max(1, walls));
  }
}
