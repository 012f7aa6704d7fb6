import type { Direction } from './directions.ts';
import { Snake } from './snake.ts';

export const SIZES = { small: 6, medium: 12, large: 20 };
export const TICKS_PER_SECOND = 120;
const TICKS_PER_STEP = { steps: Infinity, slow: 36, normal: 20, fast: 12 };

export type Size = keyof typeof SIZES;
export type Pace = keyof typeof TICKS_PER_STEP;
export type News = 'moved' | 'ate' | 'refused' | 'ended';

/** When the snake steps: at each command, or by the clock. */
export class Game {
  readonly snake: Snake;
  phase: 'ready' | 'playing' | 'paused' | 'over' = 'ready';
  /** The last thing that happened, and a count that tells it from the one before. */
  news: News | null = null;
  newsCount = 0;
  private ticks = 0;

  constructor(
    readonly pace: Pace,
    readonly size: Size,
    seed: number,
  ) {
    this.snake = new Snake(SIZES[size], seed);
  }

  get isRunning(): boolean {
    return this.phase === 'playing' && this.pace !== 'steps';
  }

  /** How far the picture has slid into the last step, from 0 to 1. */
  get slide(): number {
    const isStill = this.pace === 'steps' || this.phase === 'over' || this.snake.steps === 0;
    return isStill ? 1 : this.ticks / TICKS_PER_STEP[this.pace];
  }

  /** Also starts or resumes the game. A held key never takes a fatal step. */
  steer(direction: Direction, isHeld = false): News | null {
    if (this.phase === 'over') return null;
    if (isHeld && (this.pace !== 'steps' || this.snake.dangerTo(direction))) return null;
    if (!this.snake.turn(direction)) return this.isRunning ? null : this.tell('refused');
    const isFirst = this.phase === 'ready';
    this.phase = 'playing';
    return this.pace === 'steps' || isFirst ? this.step() : null;
  }

  tick(): News | null {
    if (!this.isRunning || ++this.ticks < TICKS_PER_STEP[this.pace]) return null;
    this.ticks = 0;
    return this.step();
  }

  pause(): void {
    if (this.isRunning) this.phase = 'paused';
  }

  togglePause(): void {
    if (this.isRunning) this.pause();
    else if (this.pace !== 'steps' && this.phase !== 'over') this.phase = 'playing';
  }

  private step(): News {
    const ate = this.snake.step();
    if (this.snake.fate) this.phase = 'over';
    return this.tell(this.snake.fate ? 'ended' : ate ? 'ate' : 'moved');
  }

  private tell(news: News): News {
    this.news = news;
    this.newsCount++;
    return news;
  }
}
