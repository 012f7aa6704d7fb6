import type { Words } from '../en/index.ts';

export const solver: Words['solver'] = {
  watch: 'Obejrzyj',
  crashed: 'Solver niespodziewanie przerwał pracę',
};
