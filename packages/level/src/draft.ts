import {
  DOOR,
  FLOOR,
  HOMER,
  OUTER_WALL,
  STANDARD_KINDS,
  STANDARD_RULES,
  type Setup,
} from '@critical-mass/core';

export interface NamedSolution {
  readonly name: string;
  readonly moves: string;
}

/** A room as someone is making it. Its rows are a rectangle, but it may break any other rule. */
export interface Draft extends Setup {
  readonly title: string;
  readonly author: string;
  readonly description: string;
  /** The intended solution, as a move string; empty when there is none. */
  readonly solution: string;
  readonly otherSolutions: readonly NamedSolution[];
  /** The events that every escape is meant to need. */
  readonly idea: readonly string[];
  /** The author's own, which a player gets in turn before the solver's. */
  readonly hints: readonly string[];
}

declare const checked: unique symbol;

/** A draft that the loader has found valid. */
export type Level = Draft & { readonly [checked]: true };

export interface PackHeading {
  readonly title: string;
  readonly author: string;
  /** Stays the same when the pack is revised. */
  readonly id?: string;
  readonly introduction?: string;
  readonly ending?: string;
}

/** What a file or a link holds: one level, or a pack of them. */
export interface Content<Room extends Draft = Level> {
  readonly pack: PackHeading | null;
  readonly levels: readonly Room[];
}

export function single<Room extends Draft>(level: Room): Content<Room> {
  return { pack: null, levels: [level] };
}

/** An empty 20 × 20 room with its door at (1,10) and Homer in the middle. */
export function newDraft(): Draft {
  const wall = OUTER_WALL.repeat(20);
  const floor = `${OUTER_WALL}${FLOOR.repeat(18)}${OUTER_WALL}`;
  const doorway = `${DOOR}${FLOOR.repeat(8)}${HOMER}${FLOOR.repeat(9)}${OUTER_WALL}`;
  return {
    title: '',
    author: '',
    description: '',
    rows: [wall, ...Array<string>(18).fill(floor), wall].with(9, doorway),
    rules: STANDARD_RULES,
    kinds: STANDARD_KINDS,
    solution: '',
    otherSolutions: [],
    idea: [],
    hints: [],
  };
}
