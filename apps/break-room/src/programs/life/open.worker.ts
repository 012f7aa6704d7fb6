import { expose } from 'comlink';
import { readSource, type Source, type SourceProblem } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Plane } from './plane.ts';
import { readRle, type RleProblem } from './rle.ts';

export type Opened = Outcome<Plane, SourceProblem | RleProblem>;

expose(async (source: Source): Promise<Opened> => {
  const read = await readSource(source);
  return 'problem' in read ? read : readRle(read.value);
});
