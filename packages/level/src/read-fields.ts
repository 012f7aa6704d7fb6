import * as z from 'zod/mini';
import { FORMAT_VERSION, LIMITS, RESULT_RANGES, RULE_RANGES, TRAIT_RANGES, type Range } from './limits.ts';
import { nearest } from './nearest.ts';
import { excerpt, type Expected, type Path, type Problem } from './problems.ts';

export interface Findings {
  readonly errors: Problem[];
  readonly warnings: Problem[];
}

const RANGES: Record<string, Range> = {
  ...RESULT_RANGES,
  ...RULE_RANGES,
  ...TRAIT_RANGES,
  version: { min: 1, max: FORMAT_VERSION },
};

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Reads an object key by key against its schema, so that one bad value does not hide the rest.
 * A value of the wrong type is left out. One that is only out of range is kept, to be mended.
 * The `nested` keys are passed through unchecked, for the caller to read.
 */
export function readFields<Shape extends z.core.$ZodShape, Nested extends keyof Shape = never>(
  value: unknown,
  { shape }: z.ZodMiniObject<Shape>,
  path: Path,
  findings: Findings,
  nested: readonly Nested[],
): Partial<Omit<z.infer<z.ZodMiniObject<Shape>>, Nested> & Record<Nested, unknown>> {
  const fields: Record<string, unknown> = {};
  const known = Object.keys(shape);
  const seen = new Set<string>();
  let strangers = 0;
  for (const [written, raw] of entriesOf(value, path, findings)) {
    const key = known.find((each) => each.toLowerCase() === written.toLowerCase());
    const schema = key && shape[key];
    const place = { path: [...path, key ?? excerpt(written)] };
    if (!key || !schema) {
      if (++strangers > LIMITS.problems) continue;
      const shown = excerpt(written);
      findings.warnings.push({ code: 'unknown-key', key: shown, nearest: nearest(shown, known), place });
    } else if (seen.has(key)) {
      findings.errors.push({ code: 'duplicate-key', key, place });
    } else {
      seen.add(key);
      const field = nested.includes(key as Nested) ? raw : readValue(raw, schema, place.path, findings);
      if (field !== undefined) fields[key] = field;
    }
  }
  return fields as ReturnType<typeof readFields<Shape, Nested>>;
}

export function entriesOf(value: unknown, path: Path, findings: Findings): [string, unknown][] {
  if (isObject(value)) return Object.entries(value);
  if (value !== undefined) findings.errors.push(wrongType('object', value, path));
  return [];
}

/** A list that is too long keeps one entry past its limit, so that a draft made of it has the same error. */
export function readList(value: unknown, path: Path, max: number, { errors }: Findings): unknown[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) {
    errors.push(wrongType('array', value, path));
    return [];
  }
  if (value.length > max) errors.push({ code: 'too-many', max, found: value.length, place: { path } });
  return value.slice(0, max + 1);
}

export function wrongType(expected: Expected, value: unknown, path: Path): Problem {
  const found = Array.isArray(value) ? '[…]' : isObject(value) ? '{…}' : excerpt(JSON.stringify(value));
  return { code: 'wrong-type', expected, found, place: { path } };
}

function readValue(raw: unknown, schema: z.core.$ZodType, path: Path, findings: Findings): unknown {
  const key = String(path.at(-1));
  const range = RANGES[key];
  const value = range && typeof raw === 'string' && /^\s*-?\d+\s*$/.test(raw) ? Number(raw) : raw;
  const issue = z.safeParse(schema, value).error?.issues[0];
  if (!issue) return value;

  const place = { path };
  if (issue.code === 'invalid_type') {
    const expected = range ? 'integer' : issue.expected === 'boolean' ? 'boolean' : 'string';
    findings.errors.push(wrongType(expected, value, path));
    return undefined;
  }
  if (range) {
    const found = Number(value);
    const isNewer = key === 'version' && found > range.max;
    findings.errors.push(
      isNewer
        ? { code: 'newer-version', version: found, place }
        : { code: 'out-of-range', ...range, found, place },
    );
    return value;
  }
  if (issue.code === 'too_big') {
    findings.errors.push({ code: 'too-long', max: Number(issue.maximum), place });
    return value;
  }
  if (typeof value !== 'string') findings.errors.push(wrongType('string', value, path));
  else {
    const format = key === 'glyph' || key === 'color' || key === 'shape' || key === 'touch' ? key : 'id';
    findings.errors.push({ code: 'bad-format', format, found: excerpt(value), place });
  }
  return undefined;
}
