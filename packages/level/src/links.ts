import type { Content, Draft } from './draft.ts';
import { makeCompactJson } from './export.ts';
import { findLinks, type Link, type LinkMode } from './find-links.ts';
import { FORMAT_VERSION } from './limits.ts';
import { makePayload } from './payload.ts';

export type { Link, LinkMode };

export interface LinkOptions {
  readonly mode?: LinkMode | 'embed';
  /** Makes the link a replay, of the player with this name, who had hints or had none. */
  readonly moves?: string;
  readonly name?: string;
  readonly isHinted?: boolean;
}

/** A field's length limit can cut an emoji in two, and half of one cannot be percent-encoded. */
const LONE_SURROGATE = /\p{Cs}/gu;

export function makeLink(
  content: Content<Draft>,
  base: string,
  { mode = 'play', moves = '', name = '', isHinted = false }: LinkOptions = {},
): string {
  const replay = moves === '' ? '' : `&moves=${encodeURIComponent(moves)}`;
  const player =
    (name && `&name=${encodeURIComponent(name.replace(LONE_SURROGATE, '\ufffd'))}`) +
    (isHinted ? '&hinted=1' : '');
  const payload = makePayload(makeCompactJson(content));
  return `${base.replace(/#.*/s, '')}#/${mode}?z=${payload}${replay}${replay && player}&v=${FORMAT_VERSION}`;
}

/** Finds a share link in text that has been through chat or e-mail. */
export function parseLink(text: string): Link | null {
  return findLinks(text)[0] ?? null;
}
