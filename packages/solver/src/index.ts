export { guideFromKeys, guideOf } from './guide.ts';
export { playOut, type Budget, type Deed, type Guide, type Question } from './problem.ts';
export { search, solve, type Clock } from './search.ts';
export { deadCells } from './tables/dead-cells.ts';
export type * from './verdict.ts';
