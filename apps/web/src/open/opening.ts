import type { Loaded } from '@critical-mass/level';
import { create } from 'zustand';
import type { EncodingQuestion } from '@critical-mass/ui/EncodingDialog.tsx';
import { isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';

export type Input = string | File | File[];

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

const filesOf = (data: DataTransfer | null) => (data?.files[0] ? [...data.files] : null);

/** On every screen, a dropped file or a pasted link, JSON or text room is opened. */
export function useOpenAnywhere(open: (input: Input) => void): void {
  useWindowEvent('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  useWindowEvent('drop', (event) => {
    const files = filesOf(event.dataTransfer);
    if (!files) return;
    event.preventDefault();
    open(files);
  });
  // On Linux the middle button, which pans a room, would also paste whatever text was last selected.
  useWindowEvent('mouseup', (event) => {
    if (event.button === 1 && !isForAnotherControl(event)) event.preventDefault();
  });
  useWindowEvent('paste', (event) => {
    const input = filesOf(event.clipboardData) ?? event.clipboardData?.getData('text/plain');
    if (input && !event.defaultPrevented && !isForAnotherControl(event)) open(input);
  });
}
