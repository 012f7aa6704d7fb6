import { findLinks, type Link } from './find-links.ts';
import { load } from './load.ts';
import { isBroken } from './read-link.ts';

/** What a fold may put between two characters: white space, quote marks, and the sign of quoted-printable. */
const FOLD = '[\\s>|=]{0,12}';
const folded = (word: string) => Array.from(word).join(FOLD);
const ROUTE = new RegExp(
  `(?:#|%(?:25)?23)${FOLD}(?:/|%(?:25)?2F)${FOLD}(?:${folded('play')}|${folded('edit')})`,
  'gi',
);

/** Any more stay together in the last piece, which can be separated in its turn. */
const MOST_PIECES = 100;
/** Each may inflate to the size of a whole pack. */
const MOST_TRIED = 4;

/** A link that is cut anywhere gives the start of its whole form's key. */
const keyOf = ({ data, moves, version }: Link) => `${data}${moves ? `&${moves}` : ''}${version ? '#' : ''}`;

/**
 * The text of each different link in a message, or just the input if it has no two. They are in order, except that the
 * first whole one leads. Markdown and mail write a link twice, perhaps shortened, and that is one link.
 */
export function separateLinks(text: string): string[] {
  const starts: number[] = [];
  for (const { index } of text.matchAll(ROUTE)) if (starts.push(index) === MOST_PIECES) break;
  // A level may mention links in its description.
  if (starts.length < 2 || !load(text).link) return [text];

  const links: { text: string; keys: string[] }[] = [];
  const covers = (whole: string[], part: string[]) =>
    whole.some((key) => part.some((start) => key.startsWith(start)));
  for (const [index, start] of starts.entries()) {
    const piece = text.slice(start, starts[index + 1]);
    const keys = findLinks(piece).flatMap((link) => (link.data ? keyOf(link) : []));
    if (keys.length === 0 || links.some((link) => covers(link.keys, keys))) continue;
    const shortened = links.findIndex((link) => covers(keys, link.keys));
    links[shortened < 0 ? links.length : shortened] = { text: piece, keys };
  }
  const pieces = links.map((link) => link.text);
  if (pieces.length < 2) return [text];
  const whole = pieces.slice(0, MOST_TRIED).find((piece) => !isBroken(load(piece)));
  return whole ? [whole, ...pieces.filter((piece) => piece !== whole)] : pieces;
}
