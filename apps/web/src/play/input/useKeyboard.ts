import { isForAnotherControl, pressesControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import type { Press } from './controls.ts';
import { actionOfKey } from './keyboard.ts';

export function focusRoom(): void {
  document
    .querySelector<HTMLElement>('.game-view:not(:focus)')
    ?.focus({ preventScroll: true, focusVisible: false });
}

/** Repeats are the system's own, so no key can stay held after the window has lost it. */
export function useKeyboard(press: Press): void {
  useWindowEvent('keydown', (event) => {
    const control = actionOfKey(event);
    if (!control || isForAnotherControl(event) || pressesControl(event)) return;
    event.preventDefault();
    // A button that was clicked earlier would otherwise take the next Space.
    focusRoom();
    press(control, event.repeat);
  });
}
