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

function valueWith(digits: string, mark: Mark, exponent: number): number {
  if (!SPELLINGS[mark].test(digits)) return NaN;
  const bare = digits.replace(SPACES, '');
  const plain = mark === '.' ? bare.replaceAll(',', '') : bare.replaceAll('.', '').replace(',', '.');
  // Moving the point is exact, where dividing by a hundred is not.
  return Number(exponent === 0 ? plain : `${plain}e${exponent}`);
}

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

/** Null for text. With `only`, that mark alone is decimal. */
export function readCell(cell: string, only: Mark | null): Reading | null {
  // Nearly every cell is one of these two, and a million of them must be quick.
  if (/^-?\d{1,15}$/.test(cell)) return { value: Number(cell), mark: null };
  if (only !== ',' && /^-?\d{1,15}\.(?:\d{1,2}|\d{4,20})$/.test(cell))
    return { value: Number(cell), mark: '.' };
  return cell.length > LONGEST || !/\d/.test(cell) ? null : readDressed(cell, only);
}

/** A slip of the finger or a sign for "no value". It is a bad cell even in the first row, and never a heading. */
export function isBotched(cell: string): boolean {
  return (
    cell.length < 40 &&
    /^(?:[-+]?[.,]?\d[\d.,]*(?:[a-z?*]{1,2}\d*)?|n\/?a|nan|null|none|-?inf(?:inity)?|#[A-Z/0]+[!?]?|[-–?])$/i.test(
      cell,
    )
  );
}
