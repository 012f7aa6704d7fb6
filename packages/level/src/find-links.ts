export type LinkMode = 'play' | 'edit';

/** A share link taken apart, with its values decoded. */
export interface Link {
  readonly mode: LinkMode;
  readonly form: 'z' | 'json' | 'url';
  readonly data: string;
  readonly moves: string | null;
  /** Whose run the moves are, and whether it had hints. */
  readonly name?: string;
  readonly isHinted?: true;
  /** As written. A link ends with it, so one without it may have been cut short. */
  readonly version: string | null;
}

const spaced = (word: string) => Array.from(word).join('\\s*');
const ROUTE = new RegExp(
  `#\\s*/\\s*(?:${spaced('play')}|${spaced('embed')}|(${spaced('edit')}))[\\s/]*\\?`,
  'g',
);
const CARRIES_ROOM = /^(?:[\w.-]{1,40}=[^&]{0,200}&){0,9}(?:z|json|url)=/;
/** Markdown and mail programs write a link twice, and may shorten the first. */
const MOST_ROUTES = 4;
const LONGEST_SCRAP = 3;
const CLOSING_PUNCTUATION = /[)\].,;:!?'”’»*`~…。）]/;

const unspaced = (text: string) => text.replace(/\s+/g, '');

/**
 * The readings of a share link in text that has been through chat, mail or Markdown, the likeliest first.
 * White space may be a fold in the link or the end of it, and only the content can tell which, so each
 * link is read twice: with all that follows it, and without what looks like prose.
 */
export function findLinks(text: string): Link[] {
  let candidate = text;
  // A fragment may have been percent-encoded on the way, even twice.
  for (let round = 0; round < 3 && /[#%]/.test(candidate); round++) {
    const plain = withoutMarkup(candidate);
    const links: Link[] = [];
    let routes = 0;
    for (const route of plain.matchAll(ROUTE)) {
      if (++routes > MOST_ROUTES) break;
      links.push(...readQuery(route[1] ? 'edit' : 'play', plain.slice(route.index + route[0].length)));
    }
    if (links.length > 0 || !plain.includes('%')) return links;
    candidate = percentDecode(plain.replace(/%(?:\s+\w\s*|\w\s+)\w/g, unspaced));
  }
  return [];
}

function withoutMarkup(text: string): string {
  const unfolded = text.replace(/=\r?\n/g, '');
  const isQuotedPrintable = /\?(?:z|json|url)=3D/.test(unfolded);
  return (isQuotedPrintable ? unfolded.replaceAll('=3D', '=') : text)
    .replace(/&(?:amp;){1,3}|&#(?:38|x26);/g, '&')
    .replace(/\n[ \t]*(?:(?:[>|]|&gt;) *){1,20}/g, '\n');
}

function readQuery(mode: LinkMode, written: string): Link[] {
  // JSON with bare quotes was typed, and its spaces and signs are meant.
  const isTyped = /(?:^|&)json=\s*\{\s*"/.test(written.slice(0, 2500));
  const query = isTyped ? written : withoutDecoration(written);
  if (!CARRIES_ROOM.test(unspaced(query.slice(0, 2500)))) return [];

  const values = new Map<string, string>();
  for (const pair of query.split(
    isTyped ? /&(?=[\w\r\n.-]{0,40}(?:=|$))/ : /&(?=[\w\s.-]{0,40}(?:=|$))/,
    50,
  )) {
    const [key = ''] = pair.split('=', 1);
    const [name, value] = [unspaced(key), pair.slice(key.length + 1)];
    if (!values.has(name)) values.set(name, value);
    // Whatever follows the version is somebody's message.
    if (name === 'v' && /[^\d\s]/.test(value)) break;
  }
  const form = (['z', 'json', 'url'] as const).find((key) => values.has(key));
  if (!form) return [];
  const last = [...values.keys()].findLast((key) => key === form || key === 'moves' || key === 'v');
  const [data = '', moves] = [values.get(form), values.get('moves')];
  const link = {
    mode,
    form,
    moves: moves === undefined ? null : readMoves(moves, last === 'moves', /\S\s*\n/.test(data)),
    ...(values.has('name') && { name: decodeValue(unspaced(values.get('name') ?? '')) }),
    ...(values.has('hinted') && { isHinted: true as const }),
    version: readVersion(values.get('v') ?? ''),
  };
  const readings = { z: readPayload, json: isTyped ? readJson : readEncodedJson, url: readAddress };
  return readings[form](data, last === form).map((reading) => ({ ...link, data: reading }));
}

function withoutDecoration(written: string): string {
  const [own = ''] = written.split(/(?<![=\s])[\s(<"]{1,9}https?:\/\//, 1);
  // This is only the label of the link that follows.
  if (own !== written && /(?:…|\.\.\.)\]?$/.test(own.slice(-4))) return '';
  // A `z` link needs no escapes, so any that it has were added on the way.
  return (/^\s*z\s*=/.test(own) ? percentDecode(own) : own)
    .replace(/\p{Cf}/gu, '')
    .replace(/<w?br ?\/?>|>/g, ' ')
    .replace(/\\\\|\\([-_&=*~#.!()])/g, (escape, sign?: string) => sign ?? escape);
}

const wordsOf = (value: string) => value.trim().split(/\s+/, 200_000);

/** Joins the pieces of a folded value, less the names, times and remarks among them. */
function withoutProse(value: string, isLast: boolean): string {
  const words = wordsOf(value);
  const isPiece = (word: string, index: number) =>
    index === 0 || (!isLast && index === words.length - 1) || /^[\w-]{16}|%[\dA-F]{2}/.test(word);
  return words.filter(isPiece).join('');
}

function readPayload(value: string, isLast: boolean): string[] {
  // Word processors turn hyphens into dashes.
  const typed = value.replaceAll('—', '--').replace(/[‐‑–]/g, '-');
  return [unspaced(typed), withoutProse(typed, isLast)].map(
    (payload) => payload.split(isLast ? /[^\w+/-]/ : /[?#]/, 1)[0] ?? '',
  );
}

function readJson(value: string, isLast: boolean): string[] {
  const json = decodeValue(value.replace(/[\n\r]/g, ''));
  return [isLast ? json.slice(0, json.lastIndexOf('}') + 1) || json : json, json];
}

function readEncodedJson(value: string, isLast: boolean): string[] {
  return readJson(unspaced(value), isLast).with(1, decodeValue(withoutProse(value, isLast)));
}

function readAddress(value: string, isLast: boolean): string[] {
  if (!isLast) return [decodeValue(unspaced(value))];
  const endsFile = (text: string) => /\.(?:json|txt)\W*$/i.test(text.slice(-20));
  const isFolded = (word: string, before: string) =>
    !endsFile(before) && (/[%/=]|^[\w.-]{16}/.test(word) || endsFile(before + word));
  return [decodeValue(leadingWords(value, isFolded))];
}

function readMoves(value: string, isLast: boolean, isLinkFolded: boolean): string {
  const own = value.replace(/\?\w{1,40}=.*/s, '');
  if (!isLast) return decodeValue(unspaced(own));
  // "gg" and "xD" can be read as moves, but not as more of the ones that the app writes.
  const letters = /^\s*\w*[A-Zgp]/.test(own) ? /^[\dudlrxgp,]+[.!)]?$/i : /^[\dudlrx,]+[.!)]?$/;
  // So can "ur" and "xd". Such a scrap belongs only to a link that is in pieces already.
  const takesScraps = isLinkFolded || /^\s*\d*\w,?\s/.test(own);
  const isFolded = (word: string) =>
    letters.test(word) && /[a-z]/i.test(word) && (takesScraps || word.length > LONGEST_SCRAP);
  return decodeValue(leadingWords(own, isFolded));
}

/** A value that nothing closes and no checksum guards ends at the first word that is not part of it. */
function leadingWords(value: string, continues: (word: string, before: string) => boolean): string {
  const words = wordsOf(value.split(/[<"|]|\]\(/, 1)[0] ?? '');
  const count = words.findIndex((word, index) => index > 0 && !continues(word, words[index - 1] ?? ''));
  const text = words.slice(0, count < 0 ? undefined : count).join('');
  let end = text.length;
  while (CLOSING_PUNCTUATION.test(text.charAt(end - 1))) end--;
  // A bracket that the link itself has opened, as in a file named "room (1)", is its own.
  const isOpen = /(?:\(|%28)[^()]*$/.test(text.slice(Math.max(0, end - 200), end));
  return text.slice(0, text.charAt(end) === ')' && isOpen ? end + 1 : end);
}

function readVersion(value: string): string | null {
  // An address bar drops line breaks, which joins the time of a chat message to the link.
  const own = value.slice(0, 100).replace(/\d\d?:\d\d.*/s, '');
  return /^\s*(\d+)/.exec(own)?.[1] ?? /^\w+/.exec(own)?.[0] ?? null;
}

function decodeValue(value: string): string {
  // Form encoders write a space as +. They also escape these characters, which typed links do not.
  const isFormEncoded = !/["{:,]|%20/.test(value.slice(0, value.lastIndexOf('%7D') + 1) || value);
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
