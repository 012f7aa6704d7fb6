import type { Board } from '../engine/board.ts';
import { DROP, type Result } from '../engine/rules.ts';
import { NEVER } from '../tables/distances.ts';
import { GUESS, type Style } from '../tuning.ts';
import { isMet, type Purpose } from './aims/aim.ts';
import { Heap } from './heap.ts';
import type { Heuristic } from './heuristic/heuristic.ts';
import { cellOfMove, commandOfMove, NO_MOVE, type Mover } from './moves.ts';
import type { Successors } from './successors.ts';

/** What all the searches of a round share. Only one runs at a time. */
export interface Workbench {
  readonly mover: Mover;
  readonly heuristic: Heuristic;
  readonly successors: Successors;
  readonly style: Style;
}

/** A move and its command, without its steps. */
const DEED_MASK = 0xffff;
const ROOT = 0;

/** What came of expanding a node. After `stage` and `escape`, the mover's board holds the position. */
export type Step = 'more' | 'stage' | 'escape' | 'exhausted';

/**
 * Best-first search over whole moves, for one aim. A node is only its parent and a move: it is
 * played, and evaluated, when it leaves the frontier.
 */
export class BestFirst {
  /** The least estimate so far. */
  closest = Infinity;
  firstEstimate = 0;
  /** Whether the node last expanded met the aim. */
  hasMetAim = false;
  /** Blasts that the stage's own fuses bring. The aim was listed for what they leave, so they do not end its search. */
  private expectedBlasts = 0;
  private readonly parents = [ROOT];
  private readonly moves = [NO_MOVE];
  /** Each node's priority, less the charge for repeating its move. */
  private readonly priorities = [0];
  private readonly frontier = new Heap<number>();
  /** The earliest clock at which each position has been expanded, by its hash. */
  private readonly transpositions = new Map<number, number>();
  private readonly repeats = new Map<number, number>();
  private readonly line: number[] = [];
  private readonly pieces: number[] = [];

  constructor(
    private readonly bench: Workbench,
    private readonly first: Board,
    readonly purpose: Purpose,
  ) {
    this.frontier.add(ROOT, 0);
  }

  get size(): number {
    return this.moves.length;
  }

  /** The moves to the node last expanded. */
  movesPlayed(): number[] {
    return this.line.toReversed();
  }

  /** Positions that cannot lead out before the clock reads `limit` are dropped, as are those that cannot meet the aim by `due`. */
  expand(limit: number, due: number): Step {
    const { mover, heuristic, successors, style } = this.bench;
    const { board, rules } = mover;
    const { purpose, pieces } = this;
    const { aim } = purpose;
    const node = this.next();
    if (node === undefined) return 'exhausted';
    const blastsBefore = rules.reactions.massBlasts;
    const result = this.load(node);
    if (board.clock >= limit) return 'more';
    if (result === 'escaped') return 'escape';
    if (result !== 'playing' || !this.isEarliest()) return 'more';

    const blasts = rules.reactions.massBlasts - blastsBefore;
    const isDone = (this.hasMetAim = isMet(aim, board));
    const walksOut = aim.trigger === 'exit' || (isDone && aim.outcome.walls === 0);
    if ((blasts > this.expectedBlasts || isDone) && !walksOut && !this.isMassLit()) return 'stage';

    const spent = style.timeWeight * board.clock + purpose.donutPrice * this.drops();
    let estimate = mover.forecast() ? heuristic.estimate(purpose, pieces) : NEVER;
    if (node === ROOT && aim.trigger !== 'nothing') this.expectedBlasts = mover.massBlastsAhead();
    let room = Infinity;
    if (estimate < NEVER) {
      this.closest = Math.min(this.closest, estimate);
      if (node === ROOT) this.firstEstimate = estimate;
      room = due - board.clock - (estimate - heuristic.avoidable);
      if (room <= 0) return 'more';
    } else if (board.litCells.length > 0) estimate = (this.priorities[node] ?? 0) + GUESS.spoilt - spent;
    else return blasts > 0 ? 'stage' : 'more';

    successors.list(purpose, pieces, estimate, (move, guess) => {
      if (guess > room) return;
      const priority = spent + estimate + guess;
      this.parents.push(node);
      this.priorities.push(priority);
      this.frontier.add(this.moves.push(move) - 1, priority + this.chargeFor(move));
    });
    return 'more';
  }

  /** A move may have been tried many times since a node joined the frontier, and then the node goes back. */
  private next(): number | undefined {
    const { frontier, repeats } = this;
    for (;;) {
      const node = frontier.take();
      if (node === undefined) return undefined;
      const move = this.moves[node] ?? NO_MOVE;
      const priority = (this.priorities[node] ?? 0) + this.chargeFor(move);
      if (priority > frontier.least + 2 * this.bench.style.repeatCost) frontier.add(node, priority);
      else {
        repeats.set(move & DEED_MASK, (repeats.get(move & DEED_MASK) ?? 0) + 1);
        return node;
      }
    }
  }

  private chargeFor(move: number): number {
    return this.bench.style.repeatCost * Math.sqrt(this.repeats.get(move & DEED_MASK) ?? 0);
  }

  private load(node: number): Result {
    const { line, pieces } = this;
    const { mover } = this.bench;
    const { board } = mover;
    line.length = 0;
    for (let at = node; at !== ROOT; at = this.parents[at] ?? ROOT) line.push(this.moves[at] ?? NO_MOVE);
    board.copy(this.first);
    this.purpose.aim.deliveries.forEach(({ from }, index) => (pieces[index] = from));
    let result: Result = 'playing';
    for (let index = line.length - 1; index >= 0; index--) {
      const move = line[index] ?? NO_MOVE;
      result = mover.play(move);
      const pushed = pieces.indexOf(board.homer);
      if (pushed >= 0) pieces[pushed] = 2 * board.homer - cellOfMove(move);
    }
    return result;
  }

  private drops(): number {
    let count = 0;
    for (const move of this.line) if (commandOfMove(move) === DROP) count++;
    return count;
  }

  private isEarliest(): boolean {
    const { board } = this.bench.mover;
    const hash = board.hash();
    if ((this.transpositions.get(hash) ?? Infinity) <= board.clock) return false;
    this.transpositions.set(hash, board.clock);
    return true;
  }

  private isMassLit(): boolean {
    const { board } = this.bench.mover;
    const { plain, donut } = board.floor.traits;
    return board.litCells.some((cell) => plain[board.codeAt(cell)] !== donut);
  }
}
