import { STANDARD_RULES } from '@critical-mass/core';
import type { Draft, Level } from './draft.ts';
import { toLevelFile } from './export.ts';
import { LIMITS } from './limits.ts';
import { checkMoves } from './moves.ts';
import { excerpt, placed, type Problem } from './problems.ts';
import { readHints, readIdea, readOtherSolutions } from './read-design.ts';
import { entriesOf, isObject, readFields, wrongType, type Findings } from './read-fields.ts';
import { readKinds } from './read-kinds.ts';
import { readRows } from './read-rows.ts';
import { KIND_ID, levelFieldsSchema, rulesSchema, traitsSchema, type Traits } from './schema.ts';

/** What the loader made of one level. */
export interface Report {
  /** Null if there is any error. */
  readonly level: Level | null;
  /** As much as could be read, for the editor to mend; null without any rows. */
  readonly draft: Draft | null;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

const NESTED = ['rows', 'rules', 'kinds', 'otherSolutions', 'idea', 'hints'] as const;

function failed(...errors: Problem[]): Report {
  return { level: null, draft: null, errors, warnings: [] };
}

/** Checks a draft exactly as its file would be checked. */
export function validate(draft: Draft): Report {
  return readLevel(toLevelFile(draft));
}

/** Reads one level from parsed JSON. */
export function readLevel(value: unknown): Report {
  if (!isObject(value)) return failed(wrongType('object', value ?? null, []));
  const findings: Findings = { errors: [], warnings: [] };
  const { errors, warnings } = findings;
  const file = readFields(value, levelFieldsSchema, [], findings, NESTED);
  const newer = errors.find((problem) => problem.code === 'newer-version');
  if (newer) return failed(newer);

  const rules = { ...STANDARD_RULES, ...readFields(file.rules, rulesSchema, ['rules'], findings, []) };
  const entries = readKindEntries(file.kinds, findings);
  const { kinds, errors: kindErrors } = readKinds(entries);
  // A value that was rejected above is not also reported as missing.
  const rejected = new Set(errors.map(({ place }) => place.path?.join('.')));
  errors.push(...kindErrors.filter((problem) => !rejected.has(subjectOf(problem))));

  const written = readRowList(file.rows, findings);
  const room = written && readRows(written, kinds);
  errors.push(...(room?.errors ?? []));

  const { title = '', author = '', description = '', solution = '' } = file;
  const badMove = checkMoves(solution);
  if (badMove) errors.push(placed(badMove, { path: ['solution'] }));
  const otherSolutions = readOtherSolutions(file.otherSolutions, findings);

  const draft: Draft | null = room && {
    ...{ title, author, description, rows: room.rows, rules, kinds, solution, otherSolutions },
    hints: readHints(file.hints, findings),
    idea: readIdea(file.idea, { rows: room.rows, kinds }, findings),
  };
  const level = errors.length === 0 ? (draft as Level) : null;
  return { level, draft, errors: capped(errors), warnings: capped(warnings) };
}

function subjectOf(problem: Problem): string {
  return [...(problem.place.path ?? []), ...(problem.code === 'missing-key' ? [problem.key] : [])].join('.');
}

function readKindEntries(value: unknown, findings: Findings): Record<string, Traits> {
  const entries = entriesOf(value, ['kinds'], findings).slice(0, LIMITS.kinds * 2);
  const readable = entries.flatMap(([id, traits]): [string, Traits][] => {
    if (KIND_ID.test(id)) return [[id, readFields(traits, traitsSchema, ['kinds', id], findings, [])]];
    const found = excerpt(id);
    findings.errors.push({ code: 'bad-format', format: 'id', found, place: { path: ['kinds', found] } });
    return [];
  });
  return Object.fromEntries(readable);
}

function readRowList(value: unknown, { errors }: Findings): string[] | null {
  if (value === undefined) errors.push({ code: 'missing-key', key: 'rows', place: { path: [] } });
  else if (!Array.isArray(value)) errors.push(wrongType('array', value, ['rows']));
  else {
    const odd = value.findIndex((row) => typeof row !== 'string');
    if (odd < 0) return value as string[];
    errors.push(wrongType('string', value[odd], ['rows', odd]));
  }
  return null;
}

function capped(problems: Problem[]): Problem[] {
  const count = problems.length - LIMITS.problems;
  if (count <= 0) return problems;
  return [...problems.slice(0, LIMITS.problems), { code: 'more-problems', count, place: {} }];
}
