import { decode } from './decode.ts';
import type { Content, Draft, Level, PackHeading } from './draft.ts';
import { toLevelFile } from './export.ts';
import { FORMAT_VERSION, LIMITS } from './limits.ts';
import { parseLink, type Link } from './links.ts';
import { checkMoves } from './moves.ts';
import { readPayload } from './payload.ts';
import { placed, type Place, type Problem } from './problems.ts';
import { isObject, readFields, wrongType, type Findings } from './read-fields.ts';
import { findLines, readJson } from './read-json.ts';
import { readLevel, type Report } from './read-level.ts';
import { readTextRoom } from './read-text.ts';
import { packHeadingSchema, type LevelFile } from './schema.ts';
import { unwrap } from './unwrap.ts';

export interface Loaded {
  /** Null if there is any error, in the input as a whole or in one of its levels. */
  readonly content: Content | null;
  readonly pack: PackHeading | null;
  /** One for each level, in order. */
  readonly reports: readonly Report[];
  /** Problems of the input as a whole. Each level's own are in its report. */
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** Set when the input was a share link. */
  readonly link: Link | null;
}

export type Read = Omit<Loaded, 'content'>;

const NOTHING: Read = { pack: null, reports: [], errors: [], warnings: [], link: null };
const refuse = (problem: Problem): Read => ({ ...NOTHING, errors: [problem] });

/** The one way in: a level or pack as JSON, a text room or a share link. It never throws. */
export function load(input: string | Uint8Array): Loaded {
  const read = typeof input === 'string' ? readText(input) : readBytes(input, readText);
  const levels = read.reports.map((report) => report.level);
  const isValid = read.errors.length === 0 && levels.every((level): level is Level => level !== null);
  return { ...read, content: isValid ? { pack: read.pack, levels } : null };
}

export function allErrors({ errors, reports }: Read): Problem[] {
  return [...errors, ...reports.flatMap((report) => report.errors)];
}

export function allWarnings({ warnings, reports }: Read): Problem[] {
  return [...warnings, ...reports.flatMap((report) => report.warnings)];
}

function readBytes(bytes: Uint8Array, next: (text: string) => Read): Read {
  if (bytes.length > LIMITS.inputBytes) return refuse({ code: 'too-large', place: {} });
  const { text, error } = decode(bytes);
  return error ? salvage(next(text), error) : next(text);
}

/** Keeps the drafts of a damaged input for mending, and names the damage in place of its effects. */
function salvage(read: Read, error: Problem): Read {
  const reports = read.reports.map(({ draft }) => ({ level: null, draft, errors: [], warnings: [] }));
  return { ...read, reports: reports.filter((report) => report.draft), errors: [error], warnings: [] };
}

function readText(written: string): Read {
  if (written.length > LIMITS.inputBytes) return refuse({ code: 'too-large', place: {} });
  const text = unwrap(written);
  const opening = text.trimStart().slice(0, 8);
  if (opening === '') return refuse({ code: 'empty', place: {} });
  if (/^(\{|\/[/*])/.test(opening)) return readJsonText(text);
  const link = parseLink(text);
  if (link) return { ...readLink(link), link };
  if (/^<?https?:|^#\/(play|edit)/.test(opening)) return refuse({ code: 'link-empty', place: {} });
  return opening.startsWith('[') ? readJsonText(text) : readTypedRoom(text);
}

/** Reads text as the rows of an existing draft, whose own kinds it may use. */
export function loadRows(text: string, draft: Draft): Read {
  return readTypedRoom(unwrap(text), toLevelFile(draft));
}

function readTypedRoom(text: string, base: Partial<LevelFile> = {}): Read {
  const room = readTextRoom(text);
  if (!room) return refuse({ code: 'not-a-room', place: {} });
  const report = readLevel({ ...base, ...(room.title && { title: room.title }), rows: room.rows });
  return relocate({ ...NOTHING, reports: [report] }, ({ row, cells }) => {
    const y = row ?? cells?.[0]?.y;
    return y ? { line: room.lines[y - 1] } : {};
  });
}

function readLink({ form, data, moves, version }: Link): Read {
  if (version !== null && version !== String(FORMAT_VERSION)) {
    const isNewer = Number(version) > FORMAT_VERSION;
    const place = { path: ['v'] };
    return refuse(
      isNewer ? { code: 'newer-version', version: Number(version), place } : { code: 'link-damaged', place },
    );
  }
  const badMove = checkMoves(moves ?? '');
  if (form === 'url' && !badMove) return refuse({ code: 'link-remote', url: data, place: {} });
  const read = form === 'z' ? readPacked(data, version !== null) : readUnpacked(data, version !== null);
  return badMove ? { ...read, errors: [placed(badMove, { path: ['moves'] })] } : read;
}

function readPacked(payload: string, hasEnd: boolean): Read {
  const { bytes, fault } = readPayload(payload);
  if (fault === 'too-large') return refuse({ code: fault, place: {} });
  // Lines of JSON that nobody typed would only mislead.
  const read = relocate(readBytes(bytes, readJsonText), () => ({ line: undefined, column: undefined }));
  if (!fault) return read;
  const isCut = !hasEnd && (fault === 'incomplete' || read.errors.length > 0);
  return salvage(read, { code: isCut ? 'link-cut-short' : 'link-damaged', place: {} });
}

function readUnpacked(json: string, hasEnd: boolean): Read {
  const read = readJsonText(json);
  const isCut = !hasEnd && read.errors[0]?.code === 'syntax' && !json.trimEnd().endsWith('}');
  return isCut ? salvage(read, { code: 'link-cut-short', place: {} }) : read;
}

function readJsonText(text: string): Read {
  const { value, error } = readJson(text);
  const read = isPack(value) ? readPack(value) : { ...NOTHING, reports: [readLevel(value)] };
  if (error)
    return read.errors[0]?.code === 'level-count' && error.code !== 'syntax' ? read : salvage(read, error);
  const places = [...allErrors(read), ...allWarnings(read)].map((problem) => problem.place);
  if (places.length === 0) return read;
  const lineOf = findLines(text, places);
  return relocate(read, (place) => ({ line: lineOf(place) }));
}

function isPack(value: unknown): boolean {
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.some((key) => /^levels$/i.test(key)) && !keys.some((key) => /^rows$/i.test(key));
}

function readPack(value: unknown): Read {
  const findings: Findings = { errors: [], warnings: [] };
  const { title = '', author = '', levels } = readFields(value, packHeadingSchema, [], findings, ['levels']);
  const newer = findings.errors.find((problem) => problem.code === 'newer-version');
  if (newer) return refuse(newer);
  if (!Array.isArray(levels)) return refuse(wrongType('array', levels, ['levels']));
  if (levels.length < 1 || levels.length > LIMITS.levels) {
    return refuse({ code: 'level-count', place: { path: ['levels'] } });
  }
  const reports = levels.map((each, index) => {
    const report = readLevel(each);
    const level = { number: index + 1, title: report.draft?.title ?? '' };
    return moved(report, () => ({ level }));
  });
  return { ...findings, pack: { title, author }, reports, link: null };
}

function moved<T extends Pick<Report, 'errors' | 'warnings'>>(holder: T, find: (place: Place) => Place): T {
  const move = (problem: Problem) => placed(problem, find(problem.place));
  return { ...holder, errors: holder.errors.map(move), warnings: holder.warnings.map(move) };
}

function relocate(read: Read, find: (place: Place) => Place): Read {
  return { ...moved(read, find), reports: read.reports.map((report) => moved(report, find)) };
}
