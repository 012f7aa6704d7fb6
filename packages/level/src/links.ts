import type { Content, Draft } from './draft.ts';
import { makeCompactJson } from './export.ts';
import { FORMAT_VERSION } from './limits.ts';
import { makePayload } from './payload.ts';

export type LinkMode = 'play' | 'edit';

/** A share link taken apart, with its values decoded. */
export interface Link {
  readonly mode: LinkMode;
  readonly form: 'z' | 'json' | 'url';
  readonly data: string;
  readonly moves: string | null;
  /** As written. A link ends with it, so one without it may have been cut short. */
  readonly version: string | null;
}

export function makeLink(
  content: Content<Draft>,
  base: string,
  { mode = 'play', moves = '' }: { mode?: LinkMode; moves?: string } = {},
): string {
  const replay = moves === '' ? '' : `&moves=${encodeURIComponent(moves)}`;
  const payload = makePayload(makeCompactJson(content));
  return `${base.replace(/#.*/s, '')}#/${mode}?z=${payload}${replay}&v=${FORMAT_VERSION}`;
}

const ROUTE = /#\/(play|edit)\/?\?(?=(?:[\w.-]{1,40}=[^&]{0,200}&){0,9}(?:z|json|url)=)/;
const CLOSING_PUNCTUATION = new Set('>)].,;:!?\'"”»*`');

/** Finds a share link in text that has been through chat or e-mail. */
export function parseLink(text: string): Link | null {
  let candidate = text.replaceAll('&amp;', '&');
  // A fragment may have been percent-encoded on the way, even twice.
  for (let round = 0; round < 3; round++) {
    // JSON with bare quotes was typed, and its spaces are meant.
    const isTyped = /[?&]json=\s*\{\s*"/.test(candidate);
    const whole = candidate.replace(isTyped ? /[\n\r]/g : /[\s\u200b\u00ad]/g, '');
    const route = ROUTE.exec(whole);
    if (route) return readQuery(route[1] as LinkMode, whole.slice(route.index + route[0].length));
    if (!candidate.includes('%')) break;
    candidate = percentDecode(candidate);
  }
  return null;
}

function readQuery(mode: LinkMode, query: string): Link | null {
  let end = query.trimEnd().length;
  while (CLOSING_PUNCTUATION.has(query.charAt(end - 1))) end--;
  // A bracket that the link itself has opened, as in a file named "room (1)", is its own.
  const isOpen = (text: string) => text.search(/(?:\(|%28)[^()]{0,200}$/) >= 0;
  if (query.charAt(end) === ')' && isOpen(query.slice(Math.max(0, end - 200), end))) end++;
  const trimmed = query.slice(0, end);
  // A `z` link needs no escapes, so any that it has were added on the way.
  const plain = trimmed.startsWith('z=') ? percentDecode(trimmed).replace(/\s/g, '') : trimmed;

  const values = new Map<string, string>();
  for (const pair of plain.split(/&(?=[\w.-]{0,40}(?:=|$))/, 50)) {
    const [key = ''] = pair.split('=', 1);
    if (!values.has(key)) values.set(key, pair.slice(key.length + 1));
  }
  const simple = (key: string) => values.get(key)?.replace(/[?#].*/s, '');
  const form = (['z', 'json', 'url'] as const).find((key) => values.has(key));
  if (!form) return null;
  const moves = simple('moves');
  return {
    mode,
    form,
    data: form === 'z' ? (simple(form) ?? '') : decodeValue(values.get(form) ?? ''),
    moves: moves === undefined ? null : decodeValue(moves),
    version: /^\d+/.exec(simple('v') ?? '')?.[0] ?? (simple('v') || null),
  };
}

function decodeValue(value: string): string {
  // Form encoders write a space as +. They also escape these characters, which typed links do not.
  const isFormEncoded = !/["{:,]|%20/.test(value);
  return percentDecode(isFormEncoded ? value.split('+').join(' ') : value);
}

/** Unlike decodeURIComponent, this leaves a stray % alone. */
function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(/(?:%[0-9a-f]{2}){1,1000}/gi, (escapes) => {
      try {
        return decodeURIComponent(escapes);
      } catch {
        return escapes;
      }
    });
  }
}
