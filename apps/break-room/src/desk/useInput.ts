import { useState } from 'react';
import type { OpenFile, Source } from './source.ts';
import { useDraft } from './useDraft.ts';

export interface Input {
  readonly text: string;
  /** While a file is open it is the source, and the typed text waits behind it. */
  readonly opened: OpenFile | null;
  readonly source: Source;
  /** The name of a file that was open when the page was left, or nothing. Only typed text outlasts that. */
  readonly lostFile: string;
  readonly setText: (text: string) => void;
  readonly setOpened: (opened: OpenFile | null) => void;
}

export function useInput(name: string, example: string): Input {
  const [text, setText] = useDraft(name, example);
  const [opened, setOpened] = useState<OpenFile | null>(null);
  const [fileName, setFileName] = useDraft(`${name}-file`, '');
  return {
    text,
    opened,
    source: opened ?? text,
    lostFile: opened ? '' : fileName,
    setText(typed) {
      setFileName('');
      setText(typed);
    },
    setOpened(next) {
      setFileName(next?.file.name ?? '');
      setOpened(next);
    },
  };
}
