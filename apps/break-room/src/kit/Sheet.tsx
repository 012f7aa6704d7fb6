import type { ReactNode } from 'react';

interface Props {
  label: string;
  head?: readonly string[];
  rows: readonly (readonly ReactNode[])[];
  className?: string;
}

/** A table of results. It scrolls by itself, so that a wide one never widens the page. */
export function Sheet({ label, head, rows, className = '' }: Props) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <div className={`sheet ${className}`} role="region" aria-label={label} tabIndex={0}>
      <table>
        {head && (
          <thead>
            <tr>
              {head.map((name, column) => (
                <th key={column} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
