import { decodeText } from '@critical-mass/text/decode.ts';
import { firstFitting, markedEncoding, type Encoding } from '@critical-mass/text/encodings.ts';
import type { Outcome } from '../kit/outcome.ts';

export const MAX_BYTES = 16 * 1024 * 1024;

export interface OpenFile {
  readonly file: File;
  /** The person's choice, for a file that is not UTF-8. */
  readonly encoding?: Encoding;
}

/** What a person typed, or a file of theirs. */
export type Source = string | OpenFile;

export type SourceProblem =
  | { readonly code: 'tooLarge'; readonly bytes: number }
  | { readonly code: 'encoding'; readonly line: number }
  | { readonly code: 'damaged'; readonly line: number; readonly encoding: string }
  | { readonly code: 'workbook' | 'notText' | 'unreadable' };

/** Zip archives, which today's workbooks and documents are, and their older container. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

// eslint-disable-next-line no-control-regex
const NOT_TEXT = /^%PDF-|[\x01-\x08\x0e-\x19]/;

export function textOf(bytes: Uint8Array, encoding?: Encoding): Outcome<string, SourceProblem> {
  if (WORKBOOKS.some((start) => start.every((byte, at) => bytes[at] === byte)))
    return { problem: { code: 'workbook' } };
  const { text, fault } = decodeText(bytes, encoding);
  if (!fault) return NOT_TEXT.test(text) ? { problem: { code: 'notText' } } : { value: text };
  const { line } = fault;
  const marked = markedEncoding(bytes);
  if (marked) return { problem: { code: 'damaged', line, encoding: marked } };
  const mayBeText = !text.startsWith('%PDF-') && firstFitting(bytes);
  return { problem: mayBeText ? { code: 'encoding', line } : { code: 'notText' } };
}

export async function readBytes(file: File): Promise<Outcome<Uint8Array, SourceProblem>> {
  if (file.size > MAX_BYTES) return { problem: { code: 'tooLarge', bytes: file.size } };
  const contents = await file.arrayBuffer().catch(() => null);
  return contents ? { value: new Uint8Array(contents) } : { problem: { code: 'unreadable' } };
}

export async function readSource(source: Source): Promise<Outcome<string, SourceProblem>> {
  if (typeof source === 'string') return { value: source };
  const read = await readBytes(source.file);
  return 'problem' in read ? read : textOf(read.value, source.encoding);
}
