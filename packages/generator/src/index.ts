import type { Level } from '@critical-mass/level';
import { classicRoom } from './classic/classic.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { puzzleRoom } from './puzzle/puzzle.ts';

export { DIFFICULTIES, type Difficulty };

export const STYLES = ['puzzle', 'classic'] as const;
export type Style = (typeof STYLES)[number];

export const MAX_SEED = Number.MAX_SAFE_INTEGER;

export interface GenerateOptions {
  /** `classic` by default. */
  readonly style?: Style;
  /** Is told how much of a puzzle's search is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/**
 * A room with a solution. People share seeds, so any change in this package that alters a room, the order of random
 * draws included, is a breaking one.
 */
export function generate(
  seed: number,
  difficulty: Difficulty,
  { style = 'classic', onProgress }: GenerateOptions = {},
): Level {
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new RangeError(`A seed is a whole number from 0 to ${MAX_SEED}.`);
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(`A difficulty is one of: ${DIFFICULTIES.join(', ')}.`);
  if (!STYLES.includes(style)) throw new RangeError(`A style is one of: ${STYLES.join(', ')}.`);
  return style === 'puzzle' ? puzzleRoom(seed, difficulty, onProgress) : classicRoom(seed, difficulty);
}
