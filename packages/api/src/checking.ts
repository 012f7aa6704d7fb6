import {
  lint,
  readLevel,
  validate as validateDraft,
  type Draft,
  type Problem,
  type Report,
} from '@critical-mass/level';
import { english } from '@critical-mass/words/en';
import * as z from 'zod/mini';

/** A problem's cause and place, in English. */
export function describeProblem(problem: Problem): string {
  const place = english.place(problem.place);
  return place ? `${place}: ${english.problem(problem)}` : english.problem(problem);
}

/** A loaded level lists its kinds, where a file has them by id. */
function isLoaded(value: unknown): value is Draft {
  const { kinds, otherSolutions, idea, hints, rows, rules } = Object(value) as Record<string, unknown>;
  return [kinds, otherSolutions, idea, hints, rows].every(Array.isArray) && rules instanceof Object;
}

/** Checks one level, as plain JSON or as `load` gave it, perhaps changed. Its warnings include the lints. */
export function validate(level: unknown): Report {
  const report = isLoaded(level) ? validateDraft(level) : readLevel(level);
  return report.level ? { ...report, warnings: [...report.warnings, ...lint(report.level)] } : report;
}

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The part of a zod schema that needs none of zod's own types. */
export interface LevelSchema {
  parse<Json>(json: Json): Json;
  safeParse<Json>(
    json: Json,
  ):
    | { success: true; data: Json; error?: undefined }
    | { success: false; data?: undefined; error: Error & { issues: Issue[] } };
}

/** Accepts a level's plain JSON exactly when the loader does, and gives it back unchanged. */
export const levelSchema = z.unknown().check(({ value, issues }) => {
  for (const problem of readLevel(value).errors)
    issues.push({
      code: 'custom',
      input: value,
      path: [...(problem.place.path ?? [])],
      message: describeProblem(problem),
    });
}) as LevelSchema;
