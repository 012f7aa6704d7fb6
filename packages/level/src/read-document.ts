import { LIMITS } from './limits.ts';
import { allErrors, allWarnings, moved, NOTHING, refuse, relocate, salvage, type Read } from './loaded.ts';
import { isObject, readFields, wrongType, type Findings } from './read-fields.ts';
import { findInText, readJson } from './read-json.ts';
import { readLevel } from './read-level.ts';
import { packHeadingSchema } from './schema.ts';

/** Reads the JSON of a level or a pack. */
export function readJsonText(text: string): Read {
  const { value, error } = readJson(text);
  const parsed = isPack(value) ? readPack(value) : { ...NOTHING, reports: [readLevel(value)] };
  const read = { ...parsed, source: text };
  if (error)
    return read.errors[0]?.code === 'level-count' && error.code !== 'syntax' ? read : salvage(read, error);
  const places = [...allErrors(read), ...allWarnings(read)].map((problem) => problem.place);
  if (places.length === 0) return read;
  const find = findInText(text, places);
  return relocate(read, (place) => ({ line: find(place)?.line }));
}

function isPack(value: unknown): boolean {
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.some((key) => /^levels$/i.test(key)) && !keys.some((key) => /^rows$/i.test(key));
}

function readPack(value: unknown): Read {
  const findings: Findings = { errors: [], warnings: [] };
  const {
    title = '',
    author = '',
    id,
    introduction,
    ending,
    levels,
  } = readFields(value, packHeadingSchema, [], findings, ['levels']);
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
  return {
    ...NOTHING,
    ...findings,
    pack: {
      title,
      author,
      ...(id && { id }),
      ...(introduction && { introduction }),
      ...(ending && { ending }),
    },
    reports,
  };
}

/** How many levels a pack that stops too soon holds whole. Null for any other text. */
export function wholeLevelsIn(text: string): number | null {
  const { value, unclosed = 0 } = readJson(text);
  if (unclosed === 0 || !isPack(value)) return null;
  const [key = '', last] = Object.entries(value as object).at(-1) ?? [];
  // If the list of levels is closed, none of them is missing.
  if (unclosed < 2 || !/^levels$/i.test(key) || !Array.isArray(last)) return null;
  return last.length - (unclosed > 2 ? 1 : 0);
}
