export type Mark = '.' | ',';

/** A number, and what its spelling tells of the table's decimal mark. */
export interface Reading {
  readonly value: number;
  readonly mark: Mark | null;
  /** For `1,234` and `1.234`, whose `value` takes the mark as decimal, though it may separate thousands. */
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
  if (!/^-?\d{1,300}(?:[.,]\d+)?$/.test(cell)) return null;
  const mark = cell.includes('.') ? '.' : cell.includes(',') ? ',' : null;
  if (mark && only && mark !== only) return null;
  const value = Number(mark === ',' ? cell.replace(',', '.') : cell);
  const mayBeThousands = !only && cell[cell.length - 4] === mark && /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
  return mayBeThousands ? { value, mark, asThousands: Math.round(1000 * value) } : { value, mark };
}

/** Null for text. With `only`, that mark alone is decimal. */
export function readCell(cell: string, only: Mark | null): Reading | null {
  if (cell.length > LONGEST) return null;
  return readBare(cell, only) ?? (/[\d０-９]/.test(cell) ? readDressed(plainly(cell), only) : null);
}

const SLIP = /^(?:[-+]?[.,]?\d[\d.,]*(?:[oix?*]\d*|e\d*)?|-?\d+\/\d+)$/i;
const NO_VALUE =
  /^(?:absent|missing|unknown|error|tbd|brak|n\/?a|nan|null|none|-?inf(?:inity)?|#N\/[AD]|#[A-Z/0]+[!?]|[-–?])$/i;

/** A slip of the finger, a fraction, or a sign for "no value". It is a bad cell even in the first row, where `10mg` is a name. */
export const isBotched = (cell = ''): boolean => cell.length < 40 && (SLIP.test(cell) || NO_VALUE.test(cell));
