export type * from './events.ts';
export * from './forecast.ts';
export * from './game.ts';
export * from './grid.ts';
export * from './kinds.ts';
export * from './session.ts';
export * from './start.ts';
export { step } from './step.ts';
export * from './walks.ts';
