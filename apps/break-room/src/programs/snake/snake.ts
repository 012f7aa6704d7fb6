import { Random } from '@critical-mass/random';
import { beside, isSame, legs, OPPOSITE, type Cell, type Direction } from './directions.ts';

const LONGEST_QUEUE = 3;
/** An apple loses a point for each step of detour on the way to it. */
export const POINTS = { fresh: 20, stale: 10, fullBoard: 200 };

type Danger = 'wall' | 'self';
export type Fate = Danger | 'full';

/** The rules, on a square board. */
export class Snake {
  /** From the head to the tail. */
  body: readonly [Cell, ...Cell[]];
  /** Where the tail was before the last step. */
  formerTail: Cell;
  heading: Direction = 'right';
  food: Cell | null = null;
  worth = POINTS.fresh;
  score = 0;
  steps = 0;
  fate: Fate | null = null;
  private readonly turns: Direction[] = [];
  private readonly random: Random;

  constructor(
    readonly size: number,
    seed: number,
  ) {
    const y = size / 2;
    this.body = [
      { x: 2, y },
      { x: 1, y },
      { x: 0, y },
    ];
    this.formerTail = { x: 0, y };
    this.random = new Random(seed);
    this.placeFood();
  }

  get head(): Cell {
    return this.body[0];
  }

  /** The heading once the waiting turns are taken. */
  get course(): Direction {
    return this.turns.at(-1) ?? this.heading;
  }

  /** Queues a turn; each step takes one. Returns false for a reversal, which is never queued. */
  turn(direction: Direction): boolean {
    if (direction === OPPOSITE[this.course]) return false;
    if (direction !== this.course && this.turns.length < LONGEST_QUEUE) this.turns.push(direction);
    return true;
  }

  /** The tail's cell is safe, as the tail leaves it in the same step. */
  dangerTo(direction: Direction): Danger | null {
    const next = beside(this.head, direction);
    if (Math.min(next.x, next.y) < 0 || Math.max(next.x, next.y) >= this.size) return 'wall';
    return this.body.slice(0, -1).some((cell) => isSame(cell, next)) ? 'self' : null;
  }

  /** Returns whether it ate. */
  step(): boolean {
    if (this.fate || !this.food) return false;
    this.heading = this.turns.shift() ?? this.heading;
    this.steps++;
    this.fate = this.dangerTo(this.heading);
    if (this.fate) return false;
    const next = beside(this.head, this.heading);
    const isNearer = legs(this.head, this.food).some(({ direction }) => direction === this.heading);
    // A step away has to be made up by a step back.
    if (!isNearer) this.worth = Math.max(this.worth - 2, POINTS.stale);
    const eats = isSame(next, this.food);
    this.formerTail = this.body.at(-1) ?? this.head;
    this.body = [next, ...(eats ? this.body : this.body.slice(0, -1))];
    if (eats) {
      this.score += this.worth;
      this.placeFood();
    }
    return eats;
  }

  private placeFood(): void {
    const { size } = this;
    const taken = new Set(this.body.map(({ x, y }) => y * size + x));
    const free = [...Array(size * size).keys()].filter((index) => !taken.has(index));
    if (free.length === 0) {
      this.food = null;
      this.fate = 'full';
      this.score += POINTS.fullBoard;
      return;
    }
    const index = this.random.pick(free);
    this.food = { x: index % size, y: Math.floor(index / size) };
    this.worth = POINTS.fresh;
  }
}
