import type { Loaded } from '@critical-mass/level';
import { lazy, Suspense } from 'react';

const Explanation = lazy(() => import('../mend/Explanation.tsx'));

/** It loads on demand, because a link that opens has no need of it. */
export function Failure({ loaded }: { loaded: Loaded }) {
  return (
    <Suspense>
      <Explanation loaded={loaded} />
    </Suspense>
  );
}
