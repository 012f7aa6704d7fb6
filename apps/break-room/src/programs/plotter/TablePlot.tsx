import { Check } from '@critical-mass/ui/Check.tsx';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { optionsOf, Select } from '@critical-mass/ui/Select.tsx';
import { useMemo } from 'react';
import { DataInput } from '../../desk/DataInput.tsx';
import { TablePreview } from '../../desk/preview/TablePreview.tsx';
import type { TableInput } from '../../desk/preview/useTableInput.ts';
import { tableWords } from '../../desk/preview/words.ts';
import { Notes } from '../../desk/Remarks.tsx';
import { useComputed } from '../../desk/useComputed.ts';
import { useWording } from '../../kit/wording.ts';
import type { NamedColumn } from '../../tables/columns.ts';
import { useTableSaying } from '../../tables/words.ts';
import type { TableAnswer, TableRequest } from './answer.ts';
import { createWorker } from './create-worker.ts';
import { ROW_COUNT, type Options } from './options.ts';
import { Plotted, type Labels } from './Plotted.tsx';
import { plotterWords } from './words.ts';

const listed = (columns: readonly NamedColumn[]) =>
  columns.map(({ index, name }) => [String(index), name] as const);

export function TablePlot({ input, labels }: { input: TableInput<Options>; labels: Labels }) {
  const words = useWording(plotterWords);
  const said = useTableSaying();
  const language = useLanguage();
  const { source, options, choose } = input;
  const request = useMemo(() => {
    const names = { column: tableWords[language].column, rowCount: plotterWords[language].rowCount };
    return { source, options, names, language };
  }, [source, options, language]);
  const computed = useComputed<TableRequest, TableAnswer>(createWorker, request);
  const {
    problem,
    preview,
    notes = [],
    choice,
    dates,
    mayBeDates,
    restartRow,
    picture,
  } = computed.output ?? {};
  return (
    <>
      <DataInput label={words.table} of={input} rows={4} />
      <TablePreview of={input} {...{ preview, problem }} />
      {choice && choice.columns.length > 1 && (
        <div className="fields">
          <Select
            label={words.xColumn}
            options={[...listed(choice.columns), [String(ROW_COUNT), words.rowCount]]}
            value={String(computed.isStale ? (options.x ?? choice.x) : choice.x)}
            onChange={(picked) => choose({ x: Number(picked) })}
          />
          <Select
            label={words.yColumn}
            options={[
              ['all', words.allOthers],
              ...listed(choice.columns.filter(({ index, hasNumbers }) => hasNumbers && index !== choice.x)),
            ]}
            value={String((computed.isStale ? options.y : choice.y) ?? 'all')}
            onChange={(picked) => choose({ y: picked === 'all' ? null : Number(picked) })}
          />
          {dates && (
            <Select
              label={words.dates}
              options={optionsOf(words.dateOrders)}
              value={options.dates ?? dates}
              onChange={(order) => choose({ dates: order })}
            />
          )}
          {!picture?.plot.x.names && (
            <Check label={words.sort} isOn={options.isSorted} onChange={(isSorted) => choose({ isSorted })} />
          )}
        </div>
      )}
      <Plotted of={computed} labels={labels}>
        {dates && !options.dates && <p className="notice">{words.eitherOrder}</p>}
        {mayBeDates && <p className="notice">{words.mayBeDates}</p>}
        {restartRow && <p className="notice">{words.restart(restartRow)}</p>}
        <Notes lines={[...notes.map(said), ...(choice?.unshown ? [words.unshown(choice.unshown)] : [])]} />
      </Plotted>
    </>
  );
}
