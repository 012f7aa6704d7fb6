import type { Content, Draft } from './draft.ts';
import { makeCompactJson } from './export.ts';
import { findLinks, type Link, type LinkMode } from './find-links.ts';
import { FORMAT_VERSION } from './limits.ts';
import { makePayload } from './payload.ts';

export type { Link, LinkMode };

export function makeLink(
  content: Content<Draft>,
  base: string,
  { mode = 'play', moves = '' }: { mode?: LinkMode; moves?: string } = {},
): string {
  const replay = moves === '' ? '' : `&moves=${encodeURIComponent(moves)}`;
  const payload = makePayload(makeCompactJson(content));
  return `${base.replace(/#.*/s, '')}#/${mode}?z=${payload}${replay}&v=${FORMAT_VERSION}`;
}

/** Finds a share link in text that has been through chat or e-mail. */
export function parseLink(text: string): Link | null {
  return findLinks(text)[0] ?? null;
}
