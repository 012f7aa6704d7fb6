import { useState } from 'react';
import type { Source } from './source.ts';
import { useDraft } from './useDraft.ts';

export interface Input {
  readonly text: string;
  /** While a file is open it is the source, and the typed text waits behind it. */
  readonly file: File | null;
  readonly source: Source;
  readonly setText: (text: string) => void;
  readonly setFile: (file: File | null) => void;
}

export function useInput(name: string, example: string): Input {
  const [text, setText] = useDraft(name, example);
  const [file, setFile] = useState<File | null>(null);
  return { text, file, source: file ?? text, setText, setFile };
}
