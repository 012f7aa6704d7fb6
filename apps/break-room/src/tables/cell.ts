export type Mark = '.' | ',';

/** A number, and what its spelling tells of the table's decimal mark. */
export interface Reading {
  readonly value: number;
  readonly mark: Mark | null;
  /** For `1,234` and `1.234`, whose `value` takes the mark as decimal: the value if it separates thousands. */
  readonly asThousands?: number;
}

const SPACES = /[ \u00a0\u2009\u202f'’]/g;
const UNITS = /^(?:[$€£¥]|zł|PLN|EUR|USD)\s?|\s?(?:[$€£¥]|zł|PLN|EUR|USD)$/;

/** With no thousands, or with thousands in threes, set off by one and the same sign. */
const spelling = (mark: string, group: string) =>
  new RegExp(
    `^(?:(?:\\d+|[1-9]\\d{0,2}(?<group>[${group} \\u00a0\\u2009\\u202f'’])\\d{3}(?:\\k<group>\\d{3})*)(?:[${mark}]\\d+)?|[${mark}]\\d+|\\d+\\.)(?:[eE][+-]?\\d+)?$`,
  );
const SPELLINGS = { '.': spelling('.', ','), ',': spelling(',', '.') };

/** Longer text is no number, and testing it would only take time. */
const LONGEST = 400;

const TENS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

function valueWith(digits: string, mark: Mark, exponent: number): number {
  if (!SPELLINGS[mark].test(digits)) return NaN;
  const bare = digits.replace(SPACES, '');
  const plain = mark === '.' ? bare.replaceAll(',', '') : bare.replaceAll('.', '').replace(',', '.');
  // Moving the point is exact, where dividing by a hundred is not.
  return Number(exponent === 0 ? plain : `${plain}e${exponent}`);
}

/** Without full-width characters, and with the minus that accounts put last moved to the front. */
const plainly = (cell: string) =>
  cell.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC')).replace(/^(\d[\d.,]*)-$/, '-$1');

function readDressed(cell: string, only: Mark | null): Reading | null {
  const inBrackets = /^\((.*)\)$/.exec(cell)?.[1];
  const [, sign = '', rest = '', percent] =
    /^([-−–+]?)(.*?)(\s?%)?$/s.exec((inBrackets ?? cell).replace(UNITS, '')) ?? [];
  if (inBrackets && sign) return null;
  const factor = inBrackets || (sign && sign !== '+') ? -1 : 1;
  const digits = rest.replace(UNITS, '');
  const [point, comma] = (['.', ','] as const).map((mark) =>
    only && only !== mark ? NaN : factor * valueWith(digits, mark, percent ? -2 : 0),
  ) as [number, number];
  if (!Number.isFinite(point)) return Number.isFinite(comma) ? { value: comma, mark: ',' } : null;
  if (!Number.isFinite(comma)) return { value: point, mark: '.' };
  if (point === comma) return { value: point, mark: null };
  return digits.includes(',')
    ? { value: comma, mark: ',', asThousands: point }
    : { value: point, mark: '.', asThousands: comma };
}

/** Nearly every cell is just digits with at most one mark, and a million of those must be quick. */
function readBare(cell: string, only: Mark | null): Reading | null {
  const start = cell.startsWith('-') ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= 48 && code <= 57) digits = 10 * digits + code - 48;
    else if ((code === 44 || code === 46) && markAt < 0 && at > start && at < cell.length - 1) markAt = at;
    else return null;
  }
  if (cell.length === start || digits > Number.MAX_SAFE_INTEGER / 10) return null;
  if (start > 0) digits = -digits;
  if (markAt < 0) return { value: digits, mark: null };
  const mark = cell[markAt] as Mark;
  const decimals = cell.length - markAt - 1;
  const scale = TENS[decimals];
  if (!scale || (only && only !== mark)) return null;
  // Both are exact, so their quotient is rounded once, just as `Number` would round it.
  const value = digits / scale;
  const mayBeThousands = !only && decimals === 3 && markAt - start <= 3 && cell[start] !== '0';
  return mayBeThousands ? { value, mark, asThousands: digits } : { value, mark };
}

/** Null for text. With `only`, that mark alone is decimal. */
export function readCell(cell: string, only: Mark | null): Reading | null {
  if (cell.length > LONGEST) return null;
  return readBare(cell, only) ?? (/[\d０-９]/.test(cell) ? readDressed(plainly(cell), only) : null);
}

/** A slip of the finger, a fraction, or a sign for "no value". It is a bad cell even in the first row, and never a heading. */
export function isBotched(cell: string): boolean {
  return (
    cell.length < 40 &&
    /^(?:[-+]?[.,]?\d[\d.,]*(?:[a-z?*]{1,2}\d*)?|-?\d+\/\d+|absent|missing|unknown|error|tbd|brak|n\/?a|nan|null|none|-?inf(?:inity)?|#[A-Z/0]+[!?]?|[-–?])$/i.test(
      cell,
    )
  );
}
