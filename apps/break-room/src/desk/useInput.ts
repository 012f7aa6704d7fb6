import { useState } from 'react';
import type { OpenFile, Source } from './source.ts';
import { useDraft } from './useDraft.ts';

export interface Input {
  readonly text: string;
  /** While a file is open it is the source, and the typed text waits behind it. */
  readonly opened: OpenFile | null;
  readonly source: Source;
  readonly setText: (text: string) => void;
  readonly setOpened: (opened: OpenFile | null) => void;
}

export function useInput(name: string, example: string): Input {
  const [text, setText] = useDraft(name, example);
  const [opened, setOpened] = useState<OpenFile | null>(null);
  return { text, opened, source: opened ?? text, setText, setOpened };
}
