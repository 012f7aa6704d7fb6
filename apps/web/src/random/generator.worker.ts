import { generate } from '@critical-mass/generator';
import type { Level } from '@critical-mass/level';
import type { Recipe } from './recipe.ts';

/** The share of the work that is done, and at last the room. */
export type Report = number | Level;

const report = (message: Report) => postMessage(message);

// Not through comlink: a callback's port may stay shut for as long as this thread is busy.
addEventListener('message', ({ data: { seed, difficulty, style } }: MessageEvent<Recipe>) =>
  report(generate(seed, difficulty, { style, onProgress: report })),
);
