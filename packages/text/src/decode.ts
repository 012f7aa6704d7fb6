import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Where bytes first fail to be text, counted from 1. */
export interface Fault {
  readonly line: number;
  readonly column: number;
}

export interface Decoded {
  /** After a fault this holds U+FFFD for what was not valid, and is fit only to be shown. */
  readonly text: string;
  readonly fault: Fault | null;
}

/** Reads bytes in the encoding that their byte-order mark names, or else in the one given. It never guesses. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): Decoded {
  const text = legacyHookDecode(bytes, encoding);
  // A valid file may hold U+FFFD itself. No text holds U+0000, but UTF-16 read as anything else is full of it.
  const isSpoilt = text.includes('\ufffd') && !isValid(bytes, encoding);
  const at = isSpoilt ? text.search(/[\0\ufffd]/) : text.indexOf('\0');
  return { text, fault: at < 0 ? null : endOf(text.slice(0, at)) };
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function endOf(text: string): Fault {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
    line++;
    lineStart = at + 1;
  }
  return { line, column: text.length - lineStart + 1 };
}
