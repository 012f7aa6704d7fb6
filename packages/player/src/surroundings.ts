import { createContext, use } from 'react';
import type { Theme } from './art/shapes.ts';
import { PLAIN_LOOK, type Look } from './art/tiles.ts';
import { playerEnglish, type PlayerWords } from './words/en.ts';

/** What a player takes from whoever mounts it. */
export interface Surroundings {
  readonly words: PlayerWords;
  readonly theme: Theme;
  /** Whether to mark the cells that will be hit, and the moves that would kill. */
  readonly hasForecast: boolean;
}

export const SurroundingsContext = createContext<Surroundings>({
  words: playerEnglish,
  theme: 'light',
  hasForecast: true,
});

export const useSurroundings = () => use(SurroundingsContext);
export const useWords = () => useSurroundings().words;

/** The floor and walls of every board and thumbnail inside. Without one they are plain. */
export const LookContext = createContext<Look | undefined>(undefined);

export const useTiles = () => (use(LookContext) ?? PLAIN_LOOK)[useSurroundings().theme];
