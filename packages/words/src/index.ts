import type { english } from './en/index.ts';

/** Everything that the apps share in one language. The English wording defines the shape. */
export type GameWords = typeof english;

export type { ProblemWording } from './wording.ts';
export { pluralFor } from './wording.ts';
