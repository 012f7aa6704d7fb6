import { expose } from 'comlink';
import { readSource, type Source, type SourceProblem } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Plane } from './plane.ts';
import type { PatternProblem } from './faults.ts';
import { readPattern } from './read.ts';

export type Opened = Outcome<Plane, SourceProblem | PatternProblem>;

expose(async (source: Source): Promise<Opened> => {
  const read = await readSource(source);
  return 'problem' in read ? read : readPattern(read.value);
});
