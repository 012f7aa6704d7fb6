import { NO_DISPLAY } from '@critical-mass/core';
import type { Draft } from './draft.ts';
import { toLevelFile } from './export.ts';

/**
 * Names a room by how it plays, so that progress follows it to any link, title or language.
 * Stored scores depend on this, so it must never change.
 */
export function contentKey(draft: Draft): string {
  const kinds = draft.kinds
    .map((kind) => ({ ...kind, ...NO_DISPLAY }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const file = toLevelFile({ ...draft, kinds });
  const text = JSON.stringify([file.rows, file.rules ?? {}, file.kinds ?? {}]);
  // Two FNV-1a hashes with different primes. Web Crypto is asynchronous, and missing on plain http.
  let [high, low] = [0x811c9dc5, 0x811c9dc5];
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
