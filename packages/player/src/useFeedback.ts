import { useEffect, useState } from 'react';
import type * as feedback from './feedback.ts';

/** Loads the feedback once the room is on screen, and gives null until then. */
export function useFeedback(): typeof feedback | null {
  const [loaded, setLoaded] = useState<typeof feedback | null>(null);
  // A game whose feedback could not be fetched goes on without it.
  useEffect(() => void import('./feedback.ts').then(setLoaded, () => undefined), []);
  return loaded;
}
