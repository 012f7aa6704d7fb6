import { useCallback, useSyncExternalStore } from 'react';

function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const list = window.matchMedia(query);
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => window.matchMedia(query).matches);
}

export const useReducedMotion = () => useMedia('(prefers-reduced-motion: reduce)');

/** A phone held upright, where a wide board is larger on its side. */
export const useIsUpright = () => useMedia('(max-width: 700px) and (orientation: portrait)');
