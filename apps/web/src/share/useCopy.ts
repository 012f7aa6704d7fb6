import { useState } from 'react';
import { useWords } from '../words/workshop.ts';

/** Copies text, and keeps a line that says how it went. */
export function useCopy() {
  const { share } = useWords();
  const [status, setStatus] = useState('');
  async function copy(text: string, done: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(done);
      return true;
    } catch {
      setStatus(share.copyByHand);
      return false;
    }
  }
  return { status, setStatus, copy };
}
