import * as z from 'zod/mini';
import type { Attempt } from './attempts.ts';
import { decode } from './decode.ts';
import { findLinks, type Link } from './find-links.ts';
import { FORMAT_VERSION, LIMITS, RESULT_RANGES } from './limits.ts';
import { readPayload } from './payload.ts';
import { placed, type Path, type Problem } from './problems.ts';
import { isObject, readFields, readList, type Findings } from './read-fields.ts';
import { findInText, readJson } from './read-json.ts';
import { readLevel } from './read-level.ts';
import type { Results, RoomResults } from './results.ts';
import { integer, kindId, text } from './schema.ts';
import { unwrap } from './unwrap.ts';

const attemptSchema = z.object({
  at: integer(RESULT_RANGES.at),
  duration: integer(RESULT_RANGES.duration),
  trace: text(LIMITS.commands),
});

const roomSchema = z.object({
  level: z.unknown(),
  par: z.nullable(integer(RESULT_RANGES.par)),
  rating: z.nullable(integer(RESULT_RANGES.rating)),
  comment: text(LIMITS.description),
  attempts: z.unknown(),
});

const resultsSchema = z.object({
  format: z.string(),
  version: integer({ min: 1, max: FORMAT_VERSION }),
  sender: kindId,
  name: text(LIMITS.title),
  sentAt: integer(RESULT_RANGES.sentAt),
  pack: kindId,
  rooms: z.unknown(),
});

export interface LoadedResults {
  /** Null if there is any error. */
  readonly results: Results | null;
  readonly errors: readonly Problem[];
}

const ROUTE = /(#|%23)\s*(\/|%2F)\s*results(?=\s*(?:\?|%3F))/gi;

/** Inside a level's text, the quotes of the key would be escaped. */
export function looksLikeResults(input: string): boolean {
  return (
    /"format"\s*:\s*"critical-mass-results"/i.test(input) ||
    (!/^\s*[{<]/.test(input.replace(/^\s*<(?=http)/, '')) && input.search(ROUTE) >= 0)
  );
}

const refuse = (problem: Problem): LoadedResults => ({ results: null, errors: [problem] });

/** Reads a player's results from a file or a link, with the loader's limits and its patience. It never throws. */
export function loadResults(input: string): LoadedResults {
  if (input.length > LIMITS.inputBytes) return refuse({ code: 'too-large', place: {} });
  const json = unwrap(input);
  if (/^\s*(\{|\/[/*])/.test(json)) return locate(json, readText(json));
  // A link goes through chat and mail as a room's does.
  const readings = findLinks(input.replace(ROUTE, '$1$2play'))
    .filter(({ form }) => form === 'z')
    .map(readLink);
  return (
    readings.find(({ results }) => results) ??
    readings[1] ??
    readings[0] ??
    refuse({ code: 'link-cut-short', place: {} })
  );
}

function readLink({ data, version }: Link): LoadedResults {
  if (Number(version) > FORMAT_VERSION)
    return refuse({ code: 'newer-version', version: Number(version), place: {} });
  const { bytes, fault } = readPayload(data);
  if (!fault) return readText(decode(bytes).text);
  return refuse({
    code: fault === 'too-large' ? fault : version === null ? 'link-cut-short' : 'link-damaged',
    place: {},
  });
}

function locate(json: string, read: LoadedResults): LoadedResults {
  const places = read.errors.map(({ place }) => place).filter(({ line }) => line === undefined);
  const find = places.length > 0 && findInText(json, places);
  return find
    ? { ...read, errors: read.errors.map((error) => placed(error, { line: find(error.place)?.line })) }
    : read;
}

function readText(json: string): LoadedResults {
  const { value, error } = readJson(json);
  if (error) return refuse(error);
  const findings: Findings = { errors: [], warnings: [] };
  const { errors } = findings;
  const file = readRequired(value, resultsSchema, [], findings, ['sender', 'sentAt', 'rooms']);
  const newer = errors.find(({ code }) => code === 'newer-version');
  if (newer) return refuse(newer);
  const rooms = readList(file.rooms, ['rooms'], LIMITS.levels, findings).flatMap((room, index) =>
    errors.length < LIMITS.problems ? (readRoom(room, ['rooms', index], findings) ?? []) : [],
  );
  const { sender = '', name = '', sentAt = 0, pack = '' } = file;
  return errors.length > 0
    ? { results: null, errors: errors.slice(0, LIMITS.problems) }
    : { results: { sender, name, sentAt, pack, rooms }, errors };
}

function readRequired<Shape extends z.core.$ZodShape>(
  value: unknown,
  schema: z.ZodMiniObject<Shape>,
  path: Path,
  findings: Findings,
  required: readonly (keyof Shape & string)[],
) {
  const written = isObject(value) ? Object.keys(value).map((key) => key.toLowerCase()) : null;
  for (const key of required)
    if (written && !written.includes(key.toLowerCase()))
      findings.errors.push({ code: 'missing-key', key, place: { path } });
  return readFields(value ?? null, schema, path, findings, []);
}

function readRoom(value: unknown, path: Path, findings: Findings): RoomResults | null {
  const {
    par = null,
    rating = null,
    comment = '',
    ...nested
  } = readRequired(value, roomSchema, path, findings, ['level']);
  const attempts = readList(nested.attempts, [...path, 'attempts'], LIMITS.attempts, findings).map(
    (attempt, index) => readAttempt(attempt, [...path, 'attempts', index], findings),
  );
  if (nested.level === undefined) return null;
  const { level, errors } = readLevel(nested.level);
  findings.errors.push(
    ...errors.map((error) => placed(error, { path: [...path, 'level', ...(error.place.path ?? [])] })),
  );
  return level && { level, par, rating, comment, attempts };
}

function readAttempt(value: unknown, path: Path, findings: Findings): Attempt {
  const {
    at = 0,
    duration = 0,
    trace = '',
  } = readRequired(value, attemptSchema, path, findings, ['at', 'trace']);
  const stranger = /[^udlrxzh!]|!(?!$)/u.exec(trace);
  if (stranger) {
    const place = { path: [...path, 'trace'], position: stranger.index + 1 };
    findings.errors.push({ code: 'move-character', character: stranger[0], place });
  }
  return { at, duration, trace };
}
