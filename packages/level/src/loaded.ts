import type { Content, PackHeading } from './draft.ts';
import type { Link } from './find-links.ts';
import { placed, type Place, type Problem } from './problems.ts';
import type { Report } from './read-level.ts';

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
  /** The text that was read, for mending: the input itself, or the JSON that its link carries. */
  readonly source: string;
}

export type Read = Omit<Loaded, 'content'>;

export const NOTHING: Read = { pack: null, reports: [], errors: [], warnings: [], link: null, source: '' };
export const refuse = (problem: Problem): Read => ({ ...NOTHING, errors: [problem] });

export function allErrors({ errors, reports }: Read): Problem[] {
  return [...errors, ...reports.flatMap((report) => report.errors)];
}

export function allWarnings({ warnings, reports }: Read): Problem[] {
  return [...warnings, ...reports.flatMap((report) => report.warnings)];
}

/** Keeps the drafts of a damaged input, which may lack anything, and names the damage in place of its effects. */
export function salvage(read: Read, error: Problem): Read {
  const reports = read.reports.map(({ draft }) => ({ level: null, draft, errors: [], warnings: [] }));
  return { ...read, reports: reports.filter((report) => report.draft), errors: [error], warnings: [] };
}

export function moved<T extends Pick<Report, 'errors' | 'warnings'>>(
  holder: T,
  find: (place: Place) => Place,
): T {
  const move = (problem: Problem) => placed(problem, find(problem.place));
  return { ...holder, errors: holder.errors.map(move), warnings: holder.warnings.map(move) };
}

export function relocate(read: Read, find: (place: Place) => Place): Read {
  return { ...moved(read, find), reports: read.reports.map((report) => moved(report, find)) };
}
