import type { Content, Draft } from './draft.ts';
import { makeLink } from './links.ts';

/** The built player, in the site's folder, with no room in it yet. */
export const BLANK_PAGE = 'player.html';

/** Anything but plain ASCII becomes a character reference, so that no text can end its tag. */
export const escapeHtml = (text: string) =>
  text.replace(/[^ -~]|["&'<>]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`);

/**
 * One page that plays a room or a pack. It holds them as a share link, in its head, where the loader finds them again.
 * `base` is the address of the app to which its players' results are to lead.
 */
export function makePage(blank: string, content: Content<Draft>, base: string): string {
  const title = content.pack?.title ?? content.levels[0]?.title;
  return blank
    .replace(/<title>([^<]*)</, (tag) => (title ? `<title>${escapeHtml(title)}<` : tag))
    .replace(/(<meta name="critical-mass" content=")/, (tag) => tag + escapeHtml(makeLink(content, base)));
}
