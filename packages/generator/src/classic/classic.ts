import { STANDARD_KINDS, STANDARD_RULES, start } from '@critical-mass/core';
import { makeMoves, newDraft, validate, type Draft, type Level } from '@critical-mass/level';
import { Random } from '@critical-mass/random';
import { DIFFICULTIES, type Difficulty } from '../difficulty.ts';
import { JUPITER, SATURN } from '../glyphs.ts';
import { pickTitle } from '../title.ts';
import { build } from './building.ts';
import { planEscape } from './escape.ts';
import { FLOOR_PLANS, type FloorPlan } from './floor-plans.ts';
import { placePieces, type Stock } from './pieces.ts';

interface Recipe {
  readonly stocks: readonly Stock[];
  /** The least and most seconds that the planned escape may take. The most leaves a player time to spare. */
  readonly seconds: readonly [number, number];
}

const TWO_JUPITERS = [JUPITER, JUPITER] as const;
const ONE_OF_EACH = [JUPITER, SATURN] as const;

// The stock is what forces a turning: there are never three Saturns, nor two Jupiters for every blast.
const RECIPES: Record<Difficulty, Recipe> = {
  easy: {
    stocks: [
      { wall: null, door: TWO_JUPITERS, decoys: [] },
      { wall: null, door: TWO_JUPITERS, decoys: [SATURN] },
    ],
    seconds: [100, 220],
  },
  medium: {
    stocks: [
      { wall: null, door: ONE_OF_EACH, decoys: [] },
      { wall: null, door: [SATURN, SATURN], decoys: [] },
    ],
    seconds: [170, 330],
  },
  hard: {
    stocks: [
      { wall: TWO_JUPITERS, door: ONE_OF_EACH, decoys: [] },
      { wall: ONE_OF_EACH, door: TWO_JUPITERS, decoys: [] },
      { wall: ONE_OF_EACH, door: ONE_OF_EACH, decoys: [] },
    ],
    seconds: [240, 440],
  },
};

const MOST_ATTEMPTS = 360;
/** A floor plan gets several attempts in a row, or the plans that fail least would crowd out the rest. */
const ATTEMPTS_PER_PLAN = 12;

/** A 20 × 20 room with a solution. */
export function classicRoom(seed: number, difficulty: Difficulty): Level {
  const random = new Random(seed, DIFFICULTIES.indexOf(difficulty));
  const title = pickTitle(random);
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts += ATTEMPTS_PER_PLAN) {
    const drawPlan = random.pick(FLOOR_PLANS);
    for (let tried = 0; tried < ATTEMPTS_PER_PLAN; tried++) {
      const room = attemptRoom(drawPlan(random), RECIPES[difficulty], random);
      const level = room && validate({ ...newDraft(), ...room, title }).level;
      if (level) return level;
    }
  }
  throw new Error(`Seed ${seed} gives no ${difficulty} room. Try another.`);
}

type Room = Pick<Draft, 'rows' | 'rules' | 'kinds' | 'solution'>;

function attemptRoom(
  plan: FloorPlan,
  { stocks, seconds: [least, most] }: Recipe,
  random: Random,
): Room | null {
  const stock = random.pick(stocks);
  const building = build(plan, stock.wall !== null, random);
  const charges = building && placePieces(building, stock, random);
  if (!charges) return null;
  const setup = { rows: building.sketch.rows(), rules: STANDARD_RULES, kinds: STANDARD_KINDS };
  const run = planEscape(start(setup).game, charges, building.weakSpots);
  if (run?.game.status !== 'escaped' || run.game.time < least || run.game.time > most) return null;
  return { ...setup, solution: makeMoves(run.commands) };
}
