import { allErrors, type Loaded } from '@critical-mass/level';
import { ProblemList } from '../open/ProblemList.tsx';
import { Remedy } from './Remedy.tsx';

/** Says why an input did not open, and offers a way on. */
export default function Explanation({ loaded }: { loaded: Loaded }) {
  return (
    <>
      <ProblemList problems={allErrors(loaded)} />
      <Remedy loaded={loaded} />
    </>
  );
}
