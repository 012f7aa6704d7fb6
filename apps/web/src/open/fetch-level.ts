import { decode, LIMITS } from '@critical-mass/level';

export type FetchFault = 'scheme' | 'unreachable' | 'missing' | 'refused' | 'html' | 'too-large' | 'timeout';

const TIMEOUT_MS = 15_000;

export function isWebAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password } = new URL(address);
  return /^https?:$/.test(protocol) && username === '' && password === '';
}

/** Fetches the file of a `url=` link, anonymously, within the limits of size and time. */
export async function fetchLevel(address: string): Promise<Uint8Array | FetchFault> {
  if (!isWebAddress(address)) return 'scheme';
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer', signal });
    if (!response.ok) return response.status === 404 || response.status === 410 ? 'missing' : 'refused';
    const bytes = await readAtMost(response, LIMITS.inputBytes);
    if (!bytes) return 'too-large';
    return /^\s*<(!doctype|html|head|body|!--)/i.test(decode(bytes.subarray(0, 200)).text) ? 'html' : bytes;
  } catch {
    // A page is not told whether the host was down or forbade the read.
    return signal.aborted ? 'timeout' : 'unreachable';
  }
}

async function readAtMost(response: Response, limit: number): Promise<Uint8Array | null> {
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let length = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    length += part.value.length;
    if (length > limit) {
      await reader?.cancel();
      return null;
    }
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
