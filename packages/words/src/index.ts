import type { common, english } from './en/index.ts';

/** The game's wording in one language, for the web app and the command. English defines the shape. */
export type GameWords = typeof english;

/** The wording of the controls, settings and hall of fame that both browser apps have. */
export type CommonWords = typeof common;

export type { ProblemWording } from './wording.ts';
export { pluralFor } from './wording.ts';
