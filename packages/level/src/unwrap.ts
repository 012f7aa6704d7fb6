export function withPlainLineEnds(text: string): string {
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
