import type { Loaded } from '@critical-mass/level';
import { create } from 'zustand';
import { isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';

/** Whether the Open dialog is showing, and the input that it has to explain, if any. */
export const useOpening = create<{ isOpen: boolean; failure: Loaded | null }>(() => ({
  isOpen: false,
  failure: null,
}));

export const showOpenDialog = (failure: Loaded | null = null) =>
  useOpening.setState({ isOpen: true, failure });
export const hideOpenDialog = () => useOpening.setState({ isOpen: false, failure: null });

/** On every screen, a dropped file or a pasted link, JSON or text room is opened. */
export function useOpenAnywhere(open: (input: File | string) => void): void {
  useWindowEvent('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
  // On Linux the middle button, which pans a room, would also paste whatever text was last selected.
  useWindowEvent('mouseup', (event) => {
    if (event.button === 1 && !isForAnotherControl(event)) event.preventDefault();
  });
  useWindowEvent('paste', (event) => {
    const input = event.clipboardData?.files[0] ?? event.clipboardData?.getData('text/plain');
    if (input && !event.defaultPrevented && !isForAnotherControl(event)) open(input);
  });
}
