import { getBOMEncoding, labelToName, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { decodeText } from './decode.ts';

/** What a person is offered, each with the writing that it serves. UTF-16 is last, since almost any bytes pass for it. */
export const ENCODINGS = {
  'windows-1250': 'central',
  'iso-8859-2': 'central',
  'windows-1252': 'western',
  'iso-8859-15': 'western',
  macintosh: 'western',
  'windows-1257': 'baltic',
  'windows-1251': 'cyrillic',
  'koi8-u': 'cyrillic',
  'windows-1253': 'greek',
  'windows-1254': 'turkish',
  'windows-1255': 'hebrew',
  'windows-1256': 'arabic',
  'windows-1258': 'vietnamese',
  'windows-874': 'thai',
  shift_jis: 'japanese',
  'euc-jp': 'japanese',
  gb18030: 'chinese',
  big5: 'chinese',
  'euc-kr': 'korean',
  'utf-16le': 'unicode',
  'utf-16be': 'unicode',
} as const;

export type Encoding = keyof typeof ENCODINGS;

/** Enough bytes to rule most encodings out, so that a large picture is not read once for each. */
const START = 4096;

/** The first encoding on offer in which the bytes are valid. There is none for what is not text, or is marked and damaged. */
export function firstFitting(bytes: Uint8Array): Encoding | undefined {
  if (markedEncoding(bytes)) return undefined;
  const fits = (encoding: Encoding) =>
    !decodeText(bytes.subarray(0, START), encoding).text.includes('\0') && !decodeText(bytes, encoding).fault;
  return (Object.keys(ENCODINGS) as Encoding[]).find(fits);
}

/** The name of the encoding that a byte-order mark states. It outranks any choice. */
export function markedEncoding(bytes: Uint8Array): string | null {
  const encoding = getBOMEncoding(bytes);
  return encoding && nameOf(encoding);
}

/** Takes any label of the Encoding Standard, such as `cp1250` or `latin2`. */
export function isEncoding(label: string): boolean {
  return (normalizeEncoding(label) ?? 'replacement') !== 'replacement';
}

export function nameOf(label: string): string {
  return (labelToName(label) ?? label).replace(/^[mw]/, (initial) => initial.toUpperCase());
}
