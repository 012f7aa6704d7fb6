import { Random } from '@critical-mass/random';
import type { Point } from '../../chart/series.ts';
import type { Curve } from '../../formulas/evaluate.ts';
import { isNegative, type CurveProblem, type Rectangle } from './rectangle.ts';

/** More dots than this would hide each other. */
export const MOST_SHOWN = 3000;

const STEPS_IN_A_RUN = 200;
const MOST_IN_A_STEP = 20_000;

export class Throws {
  thrown = 0;
  hits = 0;
  under: Point[] = [];
  over: Point[] = [];
  /** A fault that a throw found, and that the search for the rectangle had missed. */
  problem: CurveProblem | null = null;
  private readonly random: Random;

  constructor(
    private readonly f: Curve,
    public rectangle: Rectangle,
    readonly total: number,
    seed: number,
  ) {
    this.random = new Random(seed);
  }

  get isOver(): boolean {
    return this.thrown >= this.total || this.problem !== null;
  }

  get estimate(): number {
    return (this.area * this.hits) / this.thrown;
  }

  get standardError(): number {
    const share = this.hits / this.thrown;
    return this.area * Math.sqrt((share * (1 - share)) / this.thrown);
  }

  private get area(): number {
    return (this.rectangle.to - this.rectangle.from) * this.rectangle.height;
  }

  step(): void {
    const batch = Math.min(Math.ceil(this.total / STEPS_IN_A_RUN), MOST_IN_A_STEP);
    for (let count = 0; count < batch && !this.isOver; count++) this.throwOne();
  }

  private throwOne(): void {
    const { from, to, height } = this.rectangle;
    const x = this.random.uniform(from, to);
    const y = this.random.uniform(0, height);
    const value = this.f(x);
    if (!Number.isFinite(value)) this.problem = { code: Number.isNaN(value) ? 'noValue' : 'unbounded', x };
    else if (isNegative(value, height)) this.problem = { code: 'negative', x, y: value };
    else if (value > height * (1 + 1e-9)) this.startAgain(1.1 * value);
    else {
      if (y < value) this.hits++;
      if (this.thrown++ < MOST_SHOWN) (y < value ? this.under : this.over).push({ x, y });
    }
  }

  /** A spike stood out of the rectangle, so the throws so far would give too little. */
  private startAgain(height: number): void {
    this.rectangle = { ...this.rectangle, height };
    this.thrown = this.hits = 0;
    this.under = [];
    this.over = [];
  }
}
