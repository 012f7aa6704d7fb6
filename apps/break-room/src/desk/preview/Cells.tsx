import { useLanguage } from '@critical-mass/ui/language.ts';
import { Check } from '@critical-mass/ui/Check.tsx';
import { Fragment } from 'react';
import { useWording } from '../../kit/wording.ts';
import type { Preview } from '../../tables/preview.ts';
import type { TableInput } from './useTableInput.ts';
import { tableWords } from './words.ts';

interface Props {
  preview: Preview;
  /** Whether each column is left out. */
  columns: readonly boolean[];
  of: TableInput;
}

/** The table as it was read, with a tick for each row and column. */
export function Cells({ preview: { rows, header }, columns, of: { options, choose } }: Props) {
  const words = useWording(tableWords);
  // With no thousands, so that 1200 and 1.2 cannot be mistaken for each other.
  const mark = useLanguage() === 'pl' ? ',' : '.';
  const tick = (kind: string, number: number, isOut: boolean, setOut: (isOut: boolean) => void) => (
    <Check label={`${kind} ${number}`} isOn={!isOut} onChange={(isOn) => setOut(!isOn)} />
  );
  return (
    <div className="sheet read-cells">
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((isOut, index) => (
              <th key={index} scope="col">
                {tick(words.column, index + 1, isOut, (out) =>
                  choose({ columnsOut: { ...options.columnsOut, [index]: out } }),
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, cells, isOut: wasOut }, at) => {
            const isOut = number !== header && (options.rowsOut[number] ?? wasOut);
            return (
              <Fragment key={number}>
                {number - (rows[at - 1]?.number ?? 0) > 3 && (
                  <tr>
                    <td colSpan={columns.length + 1}>⋮</td>
                  </tr>
                )}
                <tr className={number === header ? 'header' : undefined}>
                  <th scope="row">
                    {number === header
                      ? words.header
                      : tick(words.row, number, isOut, (out) =>
                          choose({ rowsOut: { ...options.rowsOut, [number]: out } }),
                        )}
                  </th>
                  {columns.map((isColumnOut, index) => {
                    const cell = cells[index];
                    return (
                      <td key={index} className={isOut || isColumnOut ? 'out' : typeof cell}>
                        <bdi>{typeof cell === 'number' ? String(cell).replace('.', mark) : cell}</bdi>
                      </td>
                    );
                  })}
                </tr>
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
