import type { Problem } from './problems.ts';
import { withPlainLineEnds } from './unwrap.ts';

function encodingOf([first, second]: Uint8Array): string {
  // Without a byte-order mark, UTF-16 shows in the zero half of its first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Reads UTF-8 or UTF-16. Legacy code pages cannot be told apart, so they are an error, not a guess. */
export function decode(bytes: Uint8Array): { text: string; error: Problem | null } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), error: null };
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    const before = withPlainLineEnds(text.slice(0, text.indexOf('\ufffd')));
    const line = before.length - before.replaceAll('\n', '').length + 1;
    const column = before.length - before.lastIndexOf('\n');
    return { text, error: { code: 'encoding', place: { line, column } } };
  }
}
