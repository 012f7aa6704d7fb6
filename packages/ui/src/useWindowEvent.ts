import { useEffectEvent, useLayoutEffect } from 'react';

/** Listens from before the first paint, so that a screen takes keys as soon as it can be seen. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  useLayoutEffect(() => {
    const handle = (event: WindowEventMap[Name]) => onEvent(event);
    window.addEventListener(name, handle, capture);
    return () => window.removeEventListener(name, handle, capture);
  }, [name, capture]);
}
