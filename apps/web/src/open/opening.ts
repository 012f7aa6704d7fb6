import type { Loaded } from '@critical-mass/level';
import { create } from 'zustand';
import type { EncodingQuestion } from '@critical-mass/ui/EncodingDialog.tsx';
import { isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';

interface Opening {
  isOpen: boolean;
  /** The input that the Open dialog has to explain. */
  failure: Loaded | null;
  /** A file that waits for its encoding. Each has its own number, so that no answer carries over. */
  question: (EncodingQuestion & { number: number }) | null;
}

const CLOSED: Opening = { isOpen: false, failure: null, question: null };

export const useOpening = create<Opening>(() => CLOSED);

export const showOpenDialog = (failure: Loaded | null = null) =>
  useOpening.setState({ ...CLOSED, isOpen: true, failure });
export const hideOpenDialog = () => useOpening.setState(CLOSED);

let asked = 0;
export const askEncoding = (question: EncodingQuestion) =>
  useOpening.setState({ ...CLOSED, question: { ...question, number: ++asked } });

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
