import { Random } from '@critical-mass/random';
import { advance } from '../../discs/advance.ts';
import { distance, lengthOf, type Vector } from '../../discs/shapes.ts';
import { BALL_RADIUS, HALF_LENGTH, HALF_WIDTH, pocketAt, WALLS, type Ball } from './table.ts';

export const STEPS_PER_SECOND = 120;
/** Of a shot, in centimetres a second. */
export const LEAST_SPEED = 20;
export const FULL_SPEED = 500;
/** The shots added for potting the cue ball. */
export const PENALTY = 2;

/** The cloth takes this many centimetres a second, and this share of the speed, every second. */
const ROLLING_LOSS = 40;
const DRAG = 0.6;
const DROP_STEPS = 30;

export interface Noise {
  readonly kind: 'ball' | 'cushion' | 'pot' | 'foul';
  readonly speed: number;
}

/** A potted ball on its way down. Its depth goes from 0 to 1. */
export interface Drop {
  readonly ball: Ball;
  readonly pocket: Vector;
  depth: number;
}

/** Rounded, so that full power shown to one decimal place can be typed back. */
export const speedOf = ({ x, y }: Vector): number => Math.round(lengthOf(x, y));

export const isPlayable = (shot: Vector): boolean =>
  speedOf(shot) >= LEAST_SPEED && speedOf(shot) <= FULL_SPEED;

const isMoving = ({ vx, vy }: Ball) => vx !== 0 || vy !== 0;

function slowDown(ball: Ball): void {
  const speed = lengthOf(ball.vx, ball.vy);
  const left = speed - (ROLLING_LOSS + DRAG * speed) / STEPS_PER_SECOND;
  ball.vx = left > 0 ? (ball.vx * left) / speed : 0;
  ball.vy = left > 0 ? (ball.vy * left) / speed : 0;
}

export class Game {
  /** Those on the table. */
  balls: Ball[] = [];
  cueBall: Ball;
  drops: Drop[] = [];
  /** What the latest shot potted, the cue ball included. */
  potted: number[] = [];
  /** Penalties included. */
  shots = 0;
  isRolling = false;
  private readonly random: Random;

  constructor(
    seed: number,
    readonly count: number,
  ) {
    this.random = new Random(seed);
    this.cueBall = this.place(0);
    for (let number = 1; number <= count; number++) this.place(number);
  }

  get targets(): Ball[] {
    return this.balls.filter(({ number }) => number > 0);
  }

  get isCleared(): boolean {
    return !this.isRolling && this.targets.length === 0;
  }

  get isReady(): boolean {
    return !this.isRolling && !this.isCleared;
  }

  /** A ball for every shot is worth 1,000. */
  get score(): number {
    return Math.round((1000 * this.count) / Math.max(this.shots, 1));
  }

  /** Returns whether the shot was taken. */
  shoot(velocity: Vector): boolean {
    if (!this.isReady || !isPlayable(velocity)) return false;
    this.cueBall.vx = velocity.x;
    this.cueBall.vy = velocity.y;
    this.potted = [];
    this.shots++;
    this.isRolling = true;
    return true;
  }

  step(): Noise[] {
    const noises: Noise[] = [];
    if (!this.isRolling) return noises;
    advance(this.balls, 1 / STEPS_PER_SECOND, {
      walls: WALLS,
      restitution: { discs: 1, walls: 1 },
      onCollision: (_ball, other, speed) => noises.push({ kind: other ? 'ball' : 'cushion', speed }),
    });
    for (const drop of this.drops) drop.depth += 1 / DROP_STEPS;
    this.drops = this.drops.filter(({ depth }) => depth < 1);
    for (const ball of this.balls) {
      slowDown(ball);
      const pocket = pocketAt(ball);
      if (pocket) noises.push(this.pot(ball, pocket));
    }
    if (this.drops.length === 0 && !this.balls.some(isMoving)) {
      this.isRolling = false;
      if (this.potted.includes(0)) this.cueBall = this.place(0);
    }
    return noises;
  }

  private pot(ball: Ball, pocket: Vector): Noise {
    this.balls = this.balls.filter((other) => other !== ball);
    this.drops.push({ ball, pocket, depth: 0 });
    this.potted.push(ball.number);
    if (ball.number === 0) this.shots += PENALTY;
    return { kind: ball.number === 0 ? 'foul' : 'pot', speed: lengthOf(ball.vx, ball.vy) };
  }

  /** Puts a ball anywhere that is clear of the others, the cushions and the pockets. */
  private place(number: number): Ball {
    const within = (half: number) => this.random.uniform(-1, 1) * (half - 3 * BALL_RADIUS);
    for (;;) {
      const spot = { x: within(HALF_LENGTH), y: within(HALF_WIDTH) };
      if (this.balls.some((other) => distance(other, spot) < 3 * BALL_RADIUS)) continue;
      const ball = { ...spot, vx: 0, vy: 0, radius: BALL_RADIUS, mass: 1, number };
      this.balls.push(ball);
      return ball;
    }
  }
}
