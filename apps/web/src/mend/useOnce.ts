import { useRef } from 'react';

/** An action that ignores presses while it runs, so that a double tap adds nothing twice. */
export function useOnce(action: () => Promise<void>): () => void {
  const isRunning = useRef(false);
  return () => {
    if (isRunning.current) return;
    isRunning.current = true;
    void action().finally(() => (isRunning.current = false));
  };
}
