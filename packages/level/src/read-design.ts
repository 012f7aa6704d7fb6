import type { Setup } from '@critical-mass/core';
import type { NamedSolution } from './draft.ts';
import { makeEvent, parseEvent } from './events.ts';
import { LIMITS } from './limits.ts';
import { checkMoves } from './moves.ts';
import { placed } from './problems.ts';
import { isObject, readFields, wrongType, type Findings } from './read-fields.ts';
import { namedSolutionSchema } from './schema.ts';

/** A list that is too long keeps one entry past its limit, so that the draft has the same error. */
function readList(value: unknown, key: 'idea' | 'otherSolutions', { errors }: Findings): unknown[] {
  const max = LIMITS[key];
  if (value === undefined) return [];
  if (!Array.isArray(value)) {
    errors.push(wrongType('array', value, [key]));
    return [];
  }
  if (value.length > max) errors.push({ code: 'too-many', max, found: value.length, place: { path: [key] } });
  return value.slice(0, max + 1);
}

/** An event that does not fit the room is kept as it was written, to be mended. */
export function readIdea(value: unknown, room: Pick<Setup, 'rows' | 'kinds'>, findings: Findings): string[] {
  return readList(value, 'idea', findings).flatMap((text, index) => {
    const path = ['idea', index];
    if (typeof text !== 'string') {
      findings.errors.push(wrongType('string', text, path));
      return [];
    }
    const parsed = parseEvent(text, room);
    if (!parsed.ok) findings.errors.push(placed(parsed.problem, { path }));
    return parsed.ok ? makeEvent(parsed.event) : text;
  });
}

export function readOtherSolutions(value: unknown, findings: Findings): NamedSolution[] {
  return readList(value, 'otherSolutions', findings).flatMap((entry, index) => {
    const path = ['otherSolutions', index];
    const { name = '', moves } = readFields(entry, namedSolutionSchema, path, findings, []);
    if (moves === undefined) {
      const isMissing = isObject(entry) && !Object.keys(entry).some((key) => /^moves$/i.test(key));
      if (isMissing) findings.errors.push({ code: 'missing-key', key: 'moves', place: { path } });
      return [];
    }
    const badMove = checkMoves(moves);
    if (badMove) findings.errors.push(placed(badMove, { path: [...path, 'moves'] }));
    return { name, moves };
  });
}
