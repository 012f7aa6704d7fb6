import {
  allErrors,
  allWarnings,
  load,
  loadRows,
  makeJson,
  makeTextRoom,
  single,
  validate,
  type Draft,
  type Problem,
} from '@critical-mass/level';

export type TextFormat = 'json' | 'rows';

export interface TypedText {
  readonly format: TextFormat;
  readonly text: string;
}

/** Text that the room does not reflect. It is stale once the room has been changed in another way. */
export interface UnappliedText extends TypedText {
  readonly isStale: boolean;
}

export function textOf(draft: Draft, format: TextFormat): string {
  return format === 'json' ? makeJson(single(draft)) : makeTextRoom(draft);
}

export interface Reading {
  /** Null if no draft can hold all that the text says. */
  readonly draft: Draft | null;
  readonly problems: readonly Problem[];
  readonly isPack: boolean;
}

export function readTyped({ format, text }: TypedText, current: Draft): Reading {
  const read = format === 'json' ? load(text) : loadRows(text, current);
  const errors = allErrors(read);
  const draft = read.pack ? null : (read.reports[0]?.draft ?? null);
  // An error that the draft does not reproduce means that the loader left something out of it.
  const codes = (problems: readonly Problem[]) => problems.map((problem) => problem.code).join();
  const isWhole = draft !== null && (errors.length === 0 || codes(validate(draft).errors) === codes(errors));
  return {
    draft: isWhole ? draft : null,
    problems: [...errors, ...allWarnings(read)],
    isPack: read.pack !== null,
  };
}
