import { excerpt, type Outcome } from '../kit/outcome.ts';
import { readCell, type Mark } from './cell.ts';
import { firstRows, usualLength, type Row, type Separator } from './records.ts';
import { markOf, type Shape, type TableOptions, type TableProblem } from './table.ts';

/** The start of a table, as one separator would cut it. */
interface Trial {
  readonly separator: Separator;
  /** The rows with a digit and no header's words. */
  readonly body: readonly Row[];
  /** The last row of words before the first number. */
  readonly header: Row | undefined;
  /** How many digits end up in numbers. The right separator wastes the fewest. */
  readonly digits: number;
  readonly texts: number;
  readonly isRagged: boolean;
}

function tried(text: string, separator: Separator, mark: Mark | null): Trial {
  const rows = firstRows(text, separator);
  const isNumber = (cell: string) => readCell(cell, mark) !== null;
  const first = rows.findIndex(({ cells }) => cells.some(isNumber));
  const body = rows.slice(Math.max(first, 0)).filter(({ cells }) => cells.some((cell) => /\d/.test(cell)));
  const cells = body.flatMap((row) => row.cells).filter(Boolean);
  const numbers = cells.filter(isNumber);
  return {
    separator,
    body,
    header: rows[first - 1],
    digits: numbers.join('').replace(/\D/g, '').length,
    texts: cells.length - numbers.length,
    isRagged: body.some(({ cells: { length } }) => length !== body[0]?.cells.length),
  };
}

const splitsMost = ({ body }: Trial) =>
  2 * body.filter(({ cells }) => cells.length > 1).length >= Math.max(body.length, 1);

const fitsHeader = ({ header, body, isRagged }: Trial) =>
  !isRagged && (header?.filled ?? 0) > 1 && header?.cells.length === usualLength(body);

export interface Found {
  readonly separator: Separator;
  /** Only the program's wish for several columns chose it. */
  readonly isGuess?: boolean;
}

/** Rows such as `1,5` or `1 234` are as good for one number as for two. */
function settleTie(split: Trial, shape: Shape, { format }: TableOptions): Outcome<Found, TableProblem> {
  const [one, two] = [{ value: { separator: null } }, { value: { separator: split.separator } }];
  const hasLeadingZero = split.body.some(({ cells }) => cells.slice(1).some((cell) => /^0\d/.test(cell)));
  if (format === 'split') return two;
  if (hasLeadingZero || split.texts >= split.body.length) return one;
  if (shape !== 'list') return { value: { separator: split.separator, isGuess: format === 'auto' } };
  if (format !== 'auto') return one;
  const [first] = split.body;
  if (!split.header && split.body.length === 1 && (split.separator === ' ' || (first?.cells.length ?? 0) > 2))
    return two;
  // A header or uneven rows speak for one column, but not against `170,165,180`, which is as likely a list.
  const isList = ({ cells }: Row) =>
    cells.length > 2 || (split.separator === ' ' && /^\d{3},\d{3}$/.test(cells.join()));
  const doubted = split.body.find(isList) ?? (split.isRagged || split.header ? undefined : first);
  if (!doubted) return one;
  return {
    problem: {
      code: 'oneOrTwo',
      row: doubted.number,
      text: excerpt(doubted.cells.join(split.separator ?? '')),
    },
  };
}

/** Finds what separates the cells, from the start of a table. */
export function separatorOf(text: string, shape: Shape, options: TableOptions): Outcome<Found, TableProblem> {
  const trial = (separator: Separator) => tried(text, separator, markOf(options));
  const single = trial(null);
  // These never occur inside a number, so they need only occur in most rows.
  const [plain] = (['\t', ';', '|'] as const)
    .filter((separator) => text.includes(separator))
    .map(trial)
    .filter((each) => splitsMost(each) && each.digits > 0)
    .sort((a, b) => b.digits - a.digits);
  if (plain) return { value: { separator: plain.separator } };

  const others = (options.format === 'comma' ? [trial(' ')] : [trial(','), trial(' ')]).filter(splitsMost);
  const byHeader = others.find(
    (each) => fitsHeader(each) && (each.separator === ',' || each.digits > single.digits),
  );
  const [best] = others.sort((a, b) => b.digits - a.digits);
  if (byHeader) return { value: { separator: byHeader.separator } };
  if (!best || best.digits < single.digits) return { value: { separator: null } };
  // A row that is no number by itself must not turn `1,5` on all the others into two.
  const areWhole =
    single.digits > 0 &&
    single.texts * 2 < single.body.length &&
    best.body.every(({ cells }) => cells.length <= 2);
  return best.digits === single.digits || (areWhole && shape === 'list' && single.header)
    ? settleTie(best, shape, options)
    : { value: { separator: best.separator } };
}
