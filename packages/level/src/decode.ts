import { decodeText } from '@critical-mass/text/decode.ts';
import type { Problem } from './problems.ts';

/** Reads UTF-8, or what a byte-order mark or the caller names. Bytes that are not valid are an error, not a guess. */
export function decode(bytes: Uint8Array, encoding?: string): { text: string; error: Problem | null } {
  const { text, fault } = decodeText(bytes, encoding);
  return { text, error: fault && { code: 'encoding', place: fault } };
}
