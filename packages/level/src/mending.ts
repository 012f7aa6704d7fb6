import { sizeOfRows } from '@critical-mass/core';
import { findSokoban } from './find-sokoban.ts';
import { fromSokoban } from './from-sokoban.ts';
import { indented } from './indent-json.ts';
import { SIDE } from './limits.ts';
import { allErrors, allWarnings, load, type Read } from './load.ts';
import { placed, type Code, type Place, type Problem } from './problems.ts';
import type { Guess, Proposal } from './proposal.ts';
import { findInText, readJson } from './read-json.ts';
import { validate, type Report } from './read-level.ts';
import { unwrap, withPlainLineEnds } from './unwrap.ts';

/** How the link that carried a text was broken. The text alone may not show it. */
export type Damage = 'link-cut-short' | 'link-damaged';

export interface Mendable {
  readonly text: string;
  readonly damage: Damage | null;
}

const UNREADABLE = '\ufffd';
const BEYOND_MENDING = new Set<Code>(['empty', 'not-a-room', 'newer-version']);

/** The text of a failed input as its writer would mend it. Null if no edit of the text would help. */
export function mendableOf(read: Read): Mendable | null {
  const { source, link, pack, errors } = read;
  const code = (pack ? errors : allErrors(read))[0]?.code;
  if (source.trim() === '' || source.includes('\0') || (code && BEYOND_MENDING.has(code))) return null;
  const text = withPlainLineEnds(source.replace(/^\ufeff/, ''));
  return {
    text: link && !text.trim().includes('\n') ? indented(text) : text,
    damage: code === 'link-cut-short' || code === 'link-damaged' ? code : null,
  };
}

/**
 * The rooms that the editor can make of what was read, with every way in which they differ from its text.
 * Null if there are none, or if a fault in the JSON hides an unknown part of it.
 */
export function propose(read: Read, damage: Damage | null = null): Proposal | null {
  const proposal = proposeFromText(read);
  if (!proposal) return null;
  const doubts: Guess[] = [];
  if (damage === 'link-damaged') doubts.push({ type: 'maybe-altered', place: {} });
  if (damage === 'link-cut-short' && !proposal.guesses.some((guess) => guess.type === 'rest-missing')) {
    doubts.push({ type: 'rest-missing', place: {} });
  }
  const at = read.source.indexOf(UNREADABLE);
  if (at >= 0) {
    const line = read.source.slice(0, at).split('\n').length;
    doubts.push({ type: 'unreadable-letters', place: { line } });
  }
  return { ...proposal, guesses: [...doubts, ...proposal.guesses] };
}

function proposeFromText(read: Read): Proposal | null {
  const code = read.errors[0]?.code;
  if (code === 'sokoban') {
    const sokoban = findSokoban(unwrap(read.source));
    return sokoban && fromSokoban(sokoban);
  }
  if (code === 'syntax' || code === 'link-cut-short') return proposeFromCut(read.source);
  // Drafts that were salvaged have had their own errors dropped, so what they lack is unknown.
  const wasChecked = read.reports.every(({ level, errors }) => level !== null || errors.length > 0);
  const levels = read.reports.flatMap((report) => report.draft ?? []);
  if (!wasChecked || levels.length === 0) return null;
  const ofWhole = [...read.errors, ...read.warnings].filter(({ place }) => place.path?.[0] !== 'moves');
  const guesses = [...ofWhole.map(leftOut), ...read.reports.flatMap(guessesIn)];
  return { content: { pack: read.pack, levels }, guesses };
}

function proposeFromCut(text: string): Proposal | null {
  const { value, unclosed = 0 } = readJson(unwrap(text));
  if (unclosed === 0) return null;
  const read = load(JSON.stringify(value));
  const proposal = proposeFromText(read);
  if (!proposal) return null;
  const last = read.reports.at(-1)?.draft;
  const place: Place = read.pack ? { level: { number: read.reports.length, title: last?.title ?? '' } } : {};
  const isLastCut = last && (!read.pack || unclosed > 2);
  return {
    ...proposal,
    guesses: [
      { type: 'rest-missing', place: {} },
      ...(isLastCut ? [{ type: 'room-cut', place } as const] : []),
      // Their lines are those of the JSON made above, which nobody sees.
      ...proposal.guesses.map((guess) => ({ ...guess, place: { ...guess.place, line: undefined } })),
    ],
  };
}

function leftOut({ code, place }: Problem): Guess {
  if (code === 'more-problems') return { type: 'unlisted', place };
  return { type: code === 'rows-aligned' ? 'aligned' : 'value-left-out', place };
}

function guessesIn({ draft, errors, warnings }: Report): Guess[] {
  const { level, line } = errors[0]?.place ?? {};
  if (!draft) return [{ type: 'room-left-out', place: { level, line } }];
  if (errors.length === 0) return warnings.map(leftOut);

  // An error that the draft reproduces will be shown by the editor. Any other stands for something changed.
  const keyOf = (problem: Problem) => JSON.stringify({ ...problem, place: problem.place.path });
  const held = new Set(validate(draft).errors.map(keyOf));
  const size = sizeOfRows(draft.rows);
  const guesses: Guess[] = [];
  const reshape = (type: 'filled' | 'cropped', place: Place) => {
    if (!guesses.some((guess) => guess.type === type)) guesses.push({ type, ...size, place });
  };
  for (const problem of errors) {
    const { code, place } = problem;
    if (code === 'room-size') {
      if (Math.max(problem.width, problem.height) > SIDE.max) reshape('cropped', place);
      // Such a room's rows are not compared with one another, so any of them may have been filled too.
      reshape('filled', place);
    } else if (code === 'ragged-row') {
      if (problem.length > SIDE.max) reshape('cropped', place);
      reshape('filled', { level, line: place.line });
    } else if (code === 'unknown-glyph' && problem.glyph === UNREADABLE) {
      guesses.push({ type: 'unreadable-letters', place });
    } else if (code === 'more-problems' || code === 'too-many-kinds') {
      guesses.push({ type: 'unlisted', place });
    } else if (code === 'missing-key') {
      guesses.push({ type: 'assumed', key: problem.key, place });
    } else if (!held.has(keyOf(problem))) guesses.push(leftOut(problem));
  }
  return [...guesses, ...warnings.map(leftOut)];
}

/** In a longer line than this, such as minified JSON, its number says too little about where a problem is. */
export const LONG_LINE = 100;

/** Every problem of what was read, in the order of the text. Those in a long line of JSON have their column. */
export function problemsInOrder(read: Read): Problem[] {
  return withColumns([...allErrors(read), ...allWarnings(read)], read).sort(
    ({ place: a }, { place: b }) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
}

function withColumns(problems: Problem[], { source, link }: Read): Problem[] {
  if (link || problems.length === 0) return problems;
  const text = unwrap(source);
  const lines = text.split('\n');
  const vague = new Set(
    problems.filter(({ place }) => !place.column && (lines[(place.line ?? 0) - 1]?.length ?? 0) > LONG_LINE),
  );
  if (vague.size === 0 || !/^\s*[{/]/.test(text)) return problems;
  const find = findInText(
    text,
    Array.from(vague, ({ place }) => place),
  );
  return problems.map((problem) =>
    vague.has(problem) ? placed(problem, find(problem.place) ?? {}) : problem,
  );
}
