import { LONG_LINE, type Problem } from '@critical-mass/level';
import { Fragment, memo } from 'react';

/** A string, a word or else one character. */
const TOKEN = /^(?:"(?:[^"\\]|\\.){0,70}"|[\w.+-]{1,40}|.)/u;

/** The columns that are known to be at fault, by the number of each faulty line. */
function faultsOf(problems: readonly Problem[]): Map<number, number[]> {
  const faults = new Map<number, number[]>();
  for (const { place } of problems) {
    if (!place.line) continue;
    const columns = faults.get(place.line) ?? [];
    if (place.column) columns.push(place.column);
    faults.set(place.line, columns);
  }
  return faults;
}

function Marked({ line, columns }: { line: string; columns: readonly number[] }) {
  const parts = [];
  let end = 0;
  for (const column of columns.toSorted((a, b) => a - b)) {
    const start = column - 1;
    if (start < end) continue;
    const token = TOKEN.exec(line.slice(start))?.[0] ?? '';
    parts.push(
      line.slice(end, start),
      <mark key={column} data-column={column}>
        {token}
      </mark>,
    );
    end = start + Math.max(1, token.length);
  }
  return [...parts, line.slice(end)];
}

const Numbers = memo(function Numbers({ from, count }: { from: number; count: number }) {
  return <div className="number">{Array.from({ length: count }, (_, index) => from + index).join('\n')}</div>;
});

/** The lines that may be the widest of a run: the longest, and any with characters that are not one column wide. */
function widestOf(run: readonly string[]): string {
  const longest = run.reduce((best, line) => (line.length > best.length ? line : best));
  return [...new Set([longest, ...run.filter((line) => /[^ -~]/.test(line))])].join('\n');
}

interface Props {
  lines: readonly string[];
  problems: readonly Problem[];
}

/**
 * Numbers and marks to lie under a text field. Unseen copies of its lines give each number the height of its
 * wrapped line, and each mark its place. A run of short, sound lines is one row, since a pack may have tens of thousands.
 */
export const LineMarks = memo(function LineMarks({ lines, problems }: Props) {
  const faults = faultsOf(problems);
  const singles = lines.flatMap((line, index) =>
    line.length > LONG_LINE || faults.has(index + 1) ? index + 1 : [],
  );
  return (
    <div className="gutter" aria-hidden>
      {[...singles, lines.length + 1].map((number, index) => {
        const from = (singles[index - 1] ?? 0) + 1;
        const run = lines.slice(from - 1, number - 1);
        const line = lines[number - 1];
        const columns = faults.get(number);
        return (
          <Fragment key={index}>
            {run.length > 0 && (
              <>
                <Numbers from={from} count={run.length} />
                <div className="copy">{widestOf(run)}</div>
              </>
            )}
            {line !== undefined && (
              <>
                <div className={columns ? 'number faulty' : 'number'}>{number}</div>
                <div className={line.length > LONG_LINE ? 'copy wraps' : 'copy'} data-line={number}>
                  <Marked line={line} columns={columns ?? []} />
                </div>
              </>
            )}
          </Fragment>
        );
      })}
    </div>
  );
});
