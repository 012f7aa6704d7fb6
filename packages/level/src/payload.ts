import { Unzlib, zlibSync } from 'fflate';
import { LIMITS } from './limits.ts';

/** Text as a share link carries it: UTF-8, in zlib form, in unpadded base64url. */
export function makePayload(text: string): string {
  const packed = zlibSync(new TextEncoder().encode(text), { level: 9 });
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export interface Unpacked {
  /** After a fault, as much as could be inflated. */
  readonly bytes: Uint8Array;
  readonly fault: 'too-large' | 'incomplete' | 'damaged' | null;
}

// Deflate expands at most about 1,000 times, so a slice cannot overshoot the limit by much.
const SLICE = 4096;

export function readPayload(payload: string): Unpacked {
  const digits = payload
    .replace(/={1,2}$/, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  if (/[^A-Za-z0-9+/]/.test(digits)) return { bytes: new Uint8Array(), fault: 'damaged' };
  // A lone last digit holds less than a byte.
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) packed[index] = binary.charCodeAt(index);
  if (packed.length < 8) return { bytes: new Uint8Array(), fault: 'incomplete' };

  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Unzlib((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  const checksumAt = packed.length - 4;
  try {
    for (let from = 0; from < checksumAt; from += SLICE) {
      inflater.push(packed.subarray(from, Math.min(from + SLICE, checksumAt)));
      if (length > LIMITS.inputBytes) return { bytes: new Uint8Array(), fault: 'too-large' };
    }
    inflater.push(packed.subarray(checksumAt), true);
  } catch {
    return { bytes: joined(chunks, length), fault: 'incomplete' };
  }
  const bytes = joined(chunks, length);
  // The stream ends by itself, so words that a message has joined to it leave the checksum further in.
  const sum = adler32(bytes);
  const checksum = String.fromCharCode(...[24, 16, 8, 0].map((bits) => (sum >>> bits) & 255));
  if (binary.includes(checksum)) return { bytes, fault: null };
  const isCut = [1, 2, 3].some((length) => binary.endsWith(checksum.slice(0, length)));
  return { bytes, fault: isCut ? 'incomplete' : 'damaged' };
}

function joined(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** The sums stay small integers for this many bytes, so the slow division is needed only that often. */
const ADLER_RUN = 2048;

/** fflate writes the checksum of RFC 1950 but does not verify it. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let from = 0; from < bytes.length; from += ADLER_RUN) {
    const to = Math.min(from + ADLER_RUN, bytes.length);
    for (let index = from; index < to; index++) {
      low += bytes[index] ?? 0;
      high += low;
    }
    low %= 65521;
    high %= 65521;
  }
  return high * 65536 + low;
}
