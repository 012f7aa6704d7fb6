import type { Setup } from '@critical-mass/core';
import type { NamedSolution } from './draft.ts';
import { makeEvent, parseEvent } from './events.ts';
import { LIMITS } from './limits.ts';
import { checkMoves } from './moves.ts';
import { placed } from './problems.ts';
import { isObject, readFields, readList, wrongType, type Findings } from './read-fields.ts';
import { namedSolutionSchema } from './schema.ts';

/** An event that does not fit the room is kept as it was written, to be mended. */
export function readIdea(value: unknown, room: Pick<Setup, 'rows' | 'kinds'>, findings: Findings): string[] {
  return readList(value, ['idea'], LIMITS.idea, findings).flatMap((text, index) => {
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
  return readList(value, ['otherSolutions'], LIMITS.otherSolutions, findings).flatMap((entry, index) => {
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

/** A blank one is no hint. */
export function readHints(value: unknown, findings: Findings): string[] {
  return readList(value, ['hints'], LIMITS.hints, findings).flatMap((hint, index) => {
    const path = ['hints', index];
    if (typeof hint !== 'string') findings.errors.push(wrongType('string', hint, path));
    else if (hint.length > LIMITS.hint)
      findings.errors.push({ code: 'too-long', max: LIMITS.hint, place: { path } });
    return typeof hint === 'string' && hint.trim() !== '' ? hint : [];
  });
}
