import { create } from 'zustand';

export interface Toast {
  text: string;
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed. */
  stays?: boolean;
}

export const useToast = create<{ current: Toast | null }>(() => ({ current: null }));

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  useToast.setState({ current: { text, ...options } });
}
