import { Check } from '@critical-mass/ui/Check.tsx';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { Select } from '@critical-mass/ui/Select.tsx';
import { useMemo, useState } from 'react';
import { DataInput } from '../../desk/DataInput.tsx';
import { Notes, Refusal } from '../../desk/Remarks.tsx';
import { useComputed } from '../../desk/useComputed.ts';
import type { Input } from '../../desk/useInput.ts';
import { useWording } from '../../kit/wording.ts';
import type { TableOptions } from '../../tables/table.ts';
import { tableWords, useTableSaying } from '../../tables/words.ts';
import type { TableAnswer, TableRequest } from './answer.ts';
import { ROW_COUNT } from './columns.ts';
import { createWorker } from './create-worker.ts';
import { Plotted, type Labels } from './Plotted.tsx';
import { plotterWords } from './words.ts';

interface Props {
  input: Input;
  options: TableOptions;
  labels: Labels;
}

export function TablePlot({ input, options, labels }: Props) {
  const words = useWording(plotterWords);
  const said = useTableSaying();
  const language = useLanguage();
  const [x, setX] = useState<number | null>(null);
  const [y, setY] = useState<number | null>(null);
  const [isSorted, setSorted] = useState(false);
  const { source } = input;
  const request = useMemo(() => {
    const names = { column: tableWords[language].column, rowCount: plotterWords[language].rowCount };
    return { source, options, x, y, isSorted, names, language };
  }, [source, options, x, y, isSorted, language]);
  const computed = useComputed<TableRequest, TableAnswer>(createWorker, request);
  const { problem, notes = [], choice } = computed.output ?? {};
  const columns = choice?.columns.map(({ index, name }) => [String(index), name] as const) ?? [];
  return (
    <>
      <DataInput label={words.table} of={input} rows={4} />
      {choice && columns.length > 1 && (
        <div className="fields">
          <Select
            label={words.xColumn}
            options={[...columns, [String(ROW_COUNT), words.rowCount]]}
            value={String(computed.isStale ? (x ?? choice.x) : choice.x)}
            onChange={(picked) => setX(Number(picked))}
          />
          <Select
            label={words.yColumn}
            options={[['all', words.allOthers], ...columns.filter(([index]) => index !== String(choice.x))]}
            value={String((computed.isStale ? y : choice.y) ?? 'all')}
            onChange={(picked) => setY(picked === 'all' ? null : Number(picked))}
          />
          <Check label={words.sort} isOn={isSorted} onChange={setSorted} />
        </div>
      )}
      <Plotted of={computed} labels={labels}>
        {problem && <Refusal>{said(problem)}</Refusal>}
        <Notes lines={[...notes.map(said), ...(choice?.unshown ? [words.unshown(choice.unshown)] : [])]} />
      </Plotted>
    </>
  );
}
