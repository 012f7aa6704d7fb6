// Everything here is a promise to other people's programs: add to it, and change nothing. docs/library.md describes it.
export {
  commandsOf,
  openSession,
  play,
  redo,
  replay,
  restart,
  snapshot,
  start,
  step,
  undo,
} from '@critical-mass/core';
export type {
  Cell,
  Command,
  Game,
  GameEvent,
  Outcome,
  Played,
  Refusal,
  Session,
  Snapshot,
  StepResult,
} from '@critical-mass/core';
export { generate, type Difficulty, type GenerateOptions } from '@critical-mass/generator';
export { load, makeJson, makeLink, makeMoves, parseMoves } from '@critical-mass/level';
export type { Content, Level, LinkOptions, Loaded, Problem, Report } from '@critical-mass/level';
export { describeProblem, levelSchema, validate, type LevelSchema } from './checking.ts';
export { analyse, solve, type Analysis, type Answer, type SolveOptions } from './solving.ts';
