import { decode } from './decode.ts';
import { findLinks, type Link } from './find-links.ts';
import { FORMAT_VERSION } from './limits.ts';
import { refuse, relocate, salvage, type Read } from './loaded.ts';
import { checkMoves } from './moves.ts';
import { readPayload } from './payload.ts';
import { placed } from './problems.ts';
import { readJsonText, wholeLevelsIn } from './read-document.ts';
import { readJson } from './read-json.ts';
import { checkReplay } from './replay-check.ts';

export const isBroken = (read: Read) => /^link-(cut|damaged)/.test(read.errors[0]?.code ?? '');

/** The first reading that is whole. Failing that, the cautious reading of the first link. */
export function readAnyLink(text: string): Read | null {
  const broken: Read[] = [];
  for (const link of findLinks(text)) {
    const before = broken.at(-1);
    const isSame = before?.link?.data === link.data && before.link.version === link.version;
    const read = isSame ? before : { ...readLink(link), link };
    if (!isBroken(read)) return read;
    broken.push(read);
  }
  return broken[1] ?? broken[0] ?? null;
}

function readLink({ form, data, moves, version }: Link): Read {
  if (version !== null && version !== String(FORMAT_VERSION)) {
    const isNewer = Number(version) > FORMAT_VERSION;
    const place = { path: ['v'] };
    return refuse(
      isNewer ? { code: 'newer-version', version: Number(version), place } : { code: 'link-damaged', place },
    );
  }
  const hasEnd = version !== null;
  const badMove = checkMoves(moves ?? '');
  const spoilt = badMove ? [placed(badMove, { path: ['moves'] })] : [];
  if (form === 'url') return refuse(spoilt[0] ?? { code: 'link-remote', url: data, place: {} });
  const read = form === 'z' ? readPacked(data, hasEnd) : readUnpacked(data, hasEnd);
  // In a pack, the web app's address says which room the moves are for.
  const level = read.reports.length === 1 && read.reports[0]?.level;
  const doubts = level && moves ? checkReplay(level, moves, hasEnd) : [];
  return { ...read, errors: [...read.errors, ...spoilt], warnings: [...read.warnings, ...doubts] };
}

function readPacked(payload: string, hasEnd: boolean): Read {
  const { bytes, fault } = readPayload(payload);
  if (fault === 'too-large') return refuse({ code: fault, place: {} });
  const { text, error } = decode(bytes);
  const json = readJsonText(text);
  // Lines of JSON that nobody typed would only mislead.
  const read = relocate(error ? salvage(json, error) : json, () => ({ line: undefined, column: undefined }));
  if (!fault) return read;
  const isCut = !hasEnd && (fault === 'incomplete' || read.errors.length > 0);
  return isCut ? cutShort(read) : salvage(read, { code: 'link-damaged', place: {} });
}

function readUnpacked(json: string, hasEnd: boolean): Read {
  const read = readJsonText(json);
  const isCut = !hasEnd && read.errors[0]?.code === 'syntax' && (!json || Boolean(readJson(json).unclosed));
  return isCut ? cutShort(read) : read;
}

function cutShort(read: Read): Read {
  const arrived = wholeLevelsIn(read.source);
  return salvage(read, { code: 'link-cut-short', ...(arrived !== null && { arrived }), place: {} });
}
