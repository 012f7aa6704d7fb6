import { isForAnotherControl, pressesControl } from '@critical-mass/ui/keys.ts';
import { useEffectEvent, useLayoutEffect } from 'react';
import type { Handlers } from './controls.ts';
import { actionOfKey } from './keyboard.ts';

/** Repeats are the system's own, so no key can stay held after the window has lost it. */
export function useKeyboard(
  source: () => EventTarget | null,
  { press, takeFirstOffer, focusRoom }: Handlers & { focusRoom: () => void },
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isForAnotherControl(event) || pressesControl(event)) return;
    if (event.key === 'Enter' && !event.repeat) takeFirstOffer();
    const control = actionOfKey(event);
    if (!control) return;
    event.preventDefault();
    // A button that was clicked earlier would otherwise take the next Space.
    focusRoom();
    press(control, event.repeat);
  });
  const sourceOfKeys = useEffectEvent(source);
  // From before the first paint, so that a room takes keys as soon as it can be seen.
  useLayoutEffect(() => {
    const listening = new AbortController();
    sourceOfKeys()?.addEventListener('keydown', (event) => onKey(event as KeyboardEvent), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);
}
