import { allErrors, type Loaded } from '@critical-mass/level';
import { lazy, Suspense } from 'react';
import { ProblemList } from './ProblemList.tsx';

const Remedy = lazy(() => import('../mend/Remedy.tsx'));

/** Says why an input did not open, and offers a way on. */
export function Failure({ loaded }: { loaded: Loaded }) {
  return (
    <>
      <ProblemList problems={allErrors(loaded)} />
      <Suspense>
        <Remedy loaded={loaded} />
      </Suspense>
    </>
  );
}
