import { Check } from '@critical-mass/ui/Check.tsx';
import { optionsOf, Select } from '@critical-mass/ui/Select.tsx';
import { useState } from 'react';
import { excerpt, listed } from '../../kit/outcome.ts';
import { useWording } from '../../kit/wording.ts';
import type { Preview } from '../../tables/preview.ts';
import type { ReadProblem } from '../../tables/read.ts';
import { useTableSaying } from '../../tables/words.ts';
import { Refusal } from '../Remarks.tsx';
import { Cells } from './Cells.tsx';
import './preview.css';
import type { TableInput } from './useTableInput.ts';
import { tableWords } from './words.ts';

const MOST_HEADER_ROWS = 40;

interface Props {
  of: TableInput;
  preview: Preview | undefined;
  problem: ReadProblem | undefined;
  /** For a page with two tables. */
  name?: string;
  /** A matrix cannot do without any of its cells. */
  canSkip?: boolean;
}

function useSummary({ header, rows, counts }: Preview, columns: readonly boolean[]): string {
  const words = useWording(tableWords);
  const rowsOut = rows
    .filter(({ isOut }) => isOut)
    .map(({ number, cells }) => `${number} (${cells.find(Boolean) ?? ''})`);
  const columnsOut = columns.flatMap((isOut, index) => (isOut ? [String(index + 1)] : []));
  return [
    words.headerAt(header),
    words.used(counts.used),
    ...(counts.out > 0 ? [words.rowsOut(listed(rowsOut, counts.out))] : []),
    ...(columnsOut.length > 0 ? [words.columnsOut(listed(columnsOut))] : []),
  ].join(' ');
}

function Reading({ of: input, preview, problem, canSkip = true }: Props & { preview: Preview }) {
  const words = useWording(tableWords);
  const { options, choose } = input;
  const needsAnswer = problem !== undefined || preview.doubts.length > 0;
  const [chosen, setChosen] = useState({ isOpen: false, wasNeeded: false });
  // It opens for each new question, and then closes only when told to, so that it never goes from under a finger.
  if (chosen.wasNeeded !== needsAnswer)
    setChosen({ isOpen: chosen.isOpen || needsAnswer, wasNeeded: needsAnswer });
  const width = Math.max(...preview.rows.map(({ cells }) => cells.length));
  const columns = Array.from(
    { length: width },
    (_, index) => options.columnsOut[index] ?? index < (preview.labelColumns ?? 0),
  );
  const summary = useSummary(preview, columns);
  const headers = preview.rows
    .filter(({ number }, at) => at < MOST_HEADER_ROWS || number === preview.header)
    .map(({ number, cells }) => [String(number), `${number}: ${excerpt(cells.join(' | '))}`] as const);
  return (
    <details
      className="reading"
      open={chosen.isOpen}
      onToggle={({ currentTarget }) => setChosen({ ...chosen, isOpen: currentTarget.open })}
    >
      <summary>
        <b>{words.title}</b> <span className="soft">{summary}</span>
      </summary>
      {chosen.isOpen && (
        <div className="stack">
          <div className="fields">
            <Select
              label={words.header}
              options={[['0', words.noHeader], ...headers]}
              value={String(options.header ?? preview.header)}
              onChange={(row) => choose({ header: Number(row) })}
            />
            <Select
              label={words.format}
              options={optionsOf(words.formats)}
              value={options.format}
              onChange={(format) => choose({ format })}
            />
            {canSkip && (
              <Check
                label={words.skipsBad}
                isOn={options.skipsBad}
                onChange={(skipsBad) => choose({ skipsBad })}
              />
            )}
          </div>
          <p className="soft">{words.ticks}</p>
          <Cells of={input} {...{ preview, columns }} />
        </div>
      )}
    </details>
  );
}

/** Shows how a table was read, and lets that be corrected. It stays shut unless something is wrong or in doubt. */
export function TablePreview({ preview, ...props }: Props) {
  const said = useTableSaying();
  const { problem, name } = props;
  const doubts = preview?.doubts.map(said).join(' ');
  return (
    <>
      {problem && <Refusal>{(name ? `${name}. ` : '') + said(problem)}</Refusal>}
      <p className={doubts ? 'notice' : 'notes'} role="status">
        {doubts}
      </p>
      {preview && preview.rows.length > 0 && <Reading {...props} preview={preview} />}
    </>
  );
}
