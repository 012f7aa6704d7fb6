import { useMemo, useState } from 'react';
import type { TableOptions } from '../../tables/table.ts';
import { useDraft } from '../useDraft.ts';
import { useInput, type Input } from '../useInput.ts';
import { choicesAfterEdit } from './edited.ts';

export interface TableInput<Options = TableOptions> extends Input {
  readonly options: Options;
  readonly choose: (options: Partial<Options>) => void;
}

/** A table, with what the person has chosen about it. No choice carries over to another table. */
export function useTableInput<Options extends TableOptions>(
  name: string,
  example: string,
  usual: Options,
): TableInput<Options> {
  const input = useInput(name, example);
  const [draft, setDraft] = useDraft(`${name}-options`, '{}');
  const ofText = useMemo(() => ({ ...usual, ...(JSON.parse(draft) as Partial<Options>) }), [usual, draft]);
  const [ofFile, setOfFile] = useState(usual);
  return {
    ...input,
    options: input.opened ? ofFile : ofText,
    choose(chosen) {
      if (input.opened) setOfFile({ ...ofFile, ...chosen });
      else setDraft(JSON.stringify({ ...ofText, ...chosen }));
    },
    setOpened(opened) {
      setOfFile(usual);
      input.setOpened(opened);
    },
    setText(text) {
      setDraft(JSON.stringify(choicesAfterEdit(ofText, input.text, text)));
      input.setText(text);
    },
  };
}
