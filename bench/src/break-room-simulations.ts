import { advance } from '../../apps/break-room/src/discs/advance.ts';
import { wallsThrough } from '../../apps/break-room/src/discs/shapes.ts';
import { Crowd } from '../../apps/break-room/src/programs/evacuation/crowd.ts';
import { HALL, scatter } from '../../apps/break-room/src/programs/evacuation/room.ts';
import { Life } from '../../apps/break-room/src/programs/life/life.ts';
import { planeOf } from '../../apps/break-room/src/programs/life/patterns.ts';
import { spreadOf } from '../../apps/break-room/src/programs/random-walk/spread.ts';
import { Walk } from '../../apps/break-room/src/programs/random-walk/walk.ts';
import { Random } from '../../packages/random/src/index.ts';
import { mean, median, percentile, secondsOf, underTwoSeconds, type Figure } from './figures.ts';

const STEPS = 300;
/** Short enough that no step of the gas is cut into parts, at any count. */
const FIXED_STEP = 1 / 120;
const MOST_SCALING = 13;

function stepping(name: string, model: { step: () => void }): Figure {
  const times = Array.from({ length: STEPS }, () => 1000 * secondsOf(() => model.step()));
  const slow = percentile(times, 0.95);
  return {
    name: `${name}, first ${STEPS} steps`,
    measured: `p95 ${slow.toFixed(2)} ms (mean ${mean(times).toFixed(2)} ms)`,
    target: 'under 8 ms a step',
    isMet: slow < 8,
  };
}

/** A gas in a box that grows with it, so that the discs are as crowded at any count. */
function gasOf(count: number): () => void {
  const side = Math.sqrt(count);
  const random = new Random(1);
  const discs = scatter({ width: side, height: side, door: 0 }, count, 0.3, random).map(({ x, y }) => ({
    x,
    y,
    vx: random.uniform(-2, 2),
    vy: random.uniform(-2, 2),
    radius: 0.3,
    mass: 1,
  }));
  const corners = [0, 1, 2, 3, 0].map((corner) => ({
    x: corner % 3 === 0 ? 0 : side,
    y: corner < 2 ? 0 : side,
  }));
  const rules = { walls: wallsThrough(corners), restitution: { discs: 1, walls: 1 } };
  return () => advance(discs, FIXED_STEP, rules);
}

function scaling(): Figure {
  const secondsAStep = (count: number) => {
    const step = gasOf(count);
    return median(Array.from({ length: STEPS }, () => secondsOf(step)));
  };
  const ratio = median(Array.from({ length: 5 }, () => secondsAStep(5000) / secondsAStep(500)));
  return {
    name: '5,000 discs against 500, steps of 1/120 s',
    measured: `${ratio.toFixed(1)} times`,
    target: `about 10, at most ${MOST_SCALING}`,
    isMet: ratio <= MOST_SCALING,
  };
}

function walk(): void {
  const model = new Walk({ walkers: 10_000, steps: 1000, chance: 0.5 }, 1);
  while (!model.isOver) model.step();
  spreadOf(model);
}

export function simulations(): Figure[] {
  return [
    stepping('500 people evacuating', new Crowd({ room: { ...HALL, door: 1.2 }, count: 500, size: 0.5 }, 1)),
    stepping('Life, 256 × 256 soup', new Life(planeOf('soup', 1))),
    underTwoSeconds('10,000 walkers × 1,000 steps', secondsOf(walk)),
    scaling(),
  ];
}
