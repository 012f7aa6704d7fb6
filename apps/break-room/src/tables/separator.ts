import { excerpt } from '../kit/outcome.ts';
import { readCell, type Mark } from './cell.ts';
import { firstRows, usualLength, type Row, type Separator } from './records.ts';
import { doubtOf, markOf, type Doubt, type Shape, type TableOptions, type TableProblem } from './table.ts';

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
  !isRagged &&
  (header?.filled ?? 0) > 1 &&
  header?.cells.some((cell) => !/^\d/.test(cell)) &&
  header.cells.length === usualLength(body);

export interface Found {
  readonly separator: Separator;
  readonly doubt?: Doubt;
  readonly problem?: TableProblem;
}

/** Rows such as `1,5` or `1 234` are as good for one number as for two. */
function settleTie(
  { separator, body, header, texts, isRagged }: Trial,
  shape: Shape,
  { format }: TableOptions,
): Found {
  const [one, two, [first]] = [{ separator: null }, { separator }, body];
  const hasLeadingZero = body.some(({ cells }) => cells.slice(1).some((cell) => /^0\d/.test(cell)));
  if (format === 'split') return two;
  if (!first || hasLeadingZero || texts >= body.length) return one;
  const isGuess = format === 'auto' && separator === ',';
  if (shape !== 'list') return isGuess ? { ...two, doubt: doubtOf('commasSplit', first, ',') } : two;
  if (format !== 'auto') return one;
  if (!header && body.length === 1 && (separator === ' ' || first.cells.length > 2)) return two;
  // A header or uneven rows speak for one column, but not against `170,165,180`, which is as likely a list.
  const isList = ({ cells }: Row) =>
    cells.length > 2 || (separator === ' ' && /^\d{3},\d{3}$/.test(cells.join()));
  const doubted = body.find(isList) ?? (isRagged || header ? undefined : first);
  const text = excerpt(doubted?.cells.join(separator ?? '') ?? '');
  return doubted ? { ...one, problem: { code: 'oneOrTwo', row: doubted.number, text } } : one;
}

/** Finds what separates the cells, from the start of a table. */
export function separatorOf(text: string, shape: Shape, options: TableOptions): Found {
  const trial = (separator: Separator) => tried(text, separator, markOf(options));
  const single = trial(null);
  // These never occur inside a number, so they need only occur in most rows.
  const [plain] = (['\t', ';', '|'] as const)
    .filter((separator) => text.includes(separator))
    .map(trial)
    .filter((each) => splitsMost(each) && each.digits > 0)
    .sort((a, b) => b.digits - a.digits);
  if (plain) return { separator: plain.separator };

  const others = (options.format === 'comma' ? [trial(' ')] : [trial(','), trial(' ')]).filter(splitsMost);
  const byHeader = others.find(
    (each) => fitsHeader(each) && (each.separator === ',' || each.digits > single.digits),
  );
  const [best] = others.sort((a, b) => b.digits - a.digits);
  if (byHeader) return { separator: byHeader.separator };
  if (!best || best.digits < single.digits) return { separator: null };
  // A row that is no number by itself must not turn `1,5` on all the others into two.
  const areWhole =
    single.digits > 0 &&
    single.texts * 2 < single.body.length &&
    best.body.every(({ cells }) => cells.length <= 2);
  if (best.digits === single.digits || (areWhole && shape === 'list' && single.header))
    return settleTie(best, shape, options);
  // One name speaks for one number a row, grouped in some way that is not read here, such as `1,20,000`.
  const isOneName = best.separator === ',' && best.header?.filled === 1 && options.format === 'auto';
  const grouped = isOneName && best.body.find(({ cells }) => /^\d+(?:,\d\d+)+,\d{3}\b/.test(cells.join()));
  return { separator: best.separator, doubt: grouped ? doubtOf('commasSplit', grouped, ',') : undefined };
}
