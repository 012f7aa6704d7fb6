import type { Problem } from './problems.ts';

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

function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.split('\r\n').join('\n').split('\r').join('\n') : text;
}

// The `m` flag would also end a line at U+2028, which a title may hold.
const FENCE = /(?<![^\n])[ \t]*(?:`{3,9}|~{3,9})[a-z0-9]{0,20}[ \t]*(?![^\n])/i;
const ODD_INDENT = /(?<![^\n]) *[^\P{Zs} ]\p{Zs}*/gu;

function unfenced(text: string): string {
  const [before = '', inside] = /^\s*\{/.test(text) ? [] : text.split(FENCE, 2);
  if (inside === undefined) {
    const trimmed = text.trim();
    return trimmed.startsWith('`')
      ? text
          .replace(/`{1,3}/, '')
          .trimEnd()
          .replace(/`{1,3}$/, '')
      : text;
  }
  if (inside.trim() === '') return before;
  // A line above a text room is its title; above JSON or a link, it is only a message.
  return (/^\s*[#d]/i.test(inside) ? before : before.replace(/[^\n]+/g, '')) + inside;
}

/** Drops a byte-order mark, a Markdown code fence and indentation by odd spaces. Every line stays where it was. */
export function unwrap(text: string): string {
  const plain = withPlainLineEnds(text.replace(/^\ufeff/, ''));
  return unfenced(plain).replace(ODD_INDENT, (indent) => ' '.repeat(indent.length));
}
