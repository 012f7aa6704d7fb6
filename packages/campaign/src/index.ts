import { readLevel, type Level } from '@critical-mass/level';
import standard from '../rooms/standard.json';

function shipped(file: unknown): Level {
  const { level, errors } = readLevel(file);
  if (!level) throw new Error(`A shipped room is not valid: ${JSON.stringify(errors)}`);
  return level;
}

/** 20 × 20, standard rules, and every kind of item. */
export const standardRoom = (): Level => shipped(standard);
