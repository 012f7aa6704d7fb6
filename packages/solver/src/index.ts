export { deadCells } from './dead-cells.ts';
export { search, solve, type Clock } from './search.ts';
export type * from './verdict.ts';
