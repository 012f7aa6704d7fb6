import { lazy, Suspense } from 'react';

const PasteForm = lazy(() => import('./PasteForm.tsx'));

/** It loads on demand, because a link that opens has no need of it. */
export function PasteBox() {
  return (
    <Suspense>
      <PasteForm />
    </Suspense>
  );
}
