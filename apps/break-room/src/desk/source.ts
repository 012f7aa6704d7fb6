import { decode } from '@critical-mass/level/decode';
import type { Outcome } from '../kit/outcome.ts';

export const MAX_BYTES = 16 * 1024 * 1024;

/** What a person typed, or a file of theirs. */
export type Source = string | File;

export type SourceProblem =
  | { readonly code: 'tooLarge'; readonly bytes: number }
  | { readonly code: 'workbook' | 'notText' | 'unreadable' };

export interface SourceNote {
  readonly code: 'codePage';
  readonly name: string;
}

interface Text {
  readonly text: string;
  readonly notes: readonly SourceNote[];
}

/** Zip archives, which today's workbooks and documents are, and their older container. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Western text seldom has these letters' bytes inside a word. The ³ of m³, which would be ł, is the exception. */
const POLISH = /[a-z][śźążŚŹĄ]|[a-ln-z]ł|[śźłżŚŹŁŻ][a-z]/;

function inCodePage(bytes: Uint8Array): Text {
  const central = new TextDecoder('windows-1250').decode(bytes);
  const isPolish = POLISH.test(central);
  const name = isPolish ? 'Windows-1250' : 'Windows-1252';
  return {
    text: isPolish ? central : new TextDecoder(name).decode(bytes),
    notes: [{ code: 'codePage', name }],
  };
}

function textOf(bytes: Uint8Array): Outcome<Text, SourceProblem> {
  if (bytes.length > MAX_BYTES) return { problem: { code: 'tooLarge', bytes: bytes.length } };
  if (WORKBOOKS.some((start) => start.every((byte, at) => bytes[at] === byte)))
    return { problem: { code: 'workbook' } };
  const { text, error } = decode(bytes);
  // eslint-disable-next-line no-control-regex
  if (/^%PDF-|[\0-\x08\x0e-\x19]/.test(text)) return { problem: { code: 'notText' } };
  // Spreadsheets still save "CSV" in the system's old code page. Digits are the same in all of them.
  return { value: error ? inCodePage(bytes) : { text, notes: [] } };
}

export async function readSource(source: Source): Promise<Outcome<Text, SourceProblem>> {
  if (typeof source === 'string') return { value: { text: source, notes: [] } };
  if (source.size > MAX_BYTES) return { problem: { code: 'tooLarge', bytes: source.size } };
  const contents = await source.arrayBuffer().catch(() => null);
  return contents ? textOf(new Uint8Array(contents)) : { problem: { code: 'unreadable' } };
}
