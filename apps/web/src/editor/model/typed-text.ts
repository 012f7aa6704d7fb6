import {
  load,
  loadRows,
  makeJson,
  makeTextRoom,
  problemsInOrder,
  propose,
  single,
  type Draft,
  type Guess,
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
  /** The nearest room to such a text, and how it differs. */
  readonly guessed: { readonly draft: Draft; readonly guesses: readonly Guess[] } | null;
  readonly problems: readonly Problem[];
  /** Set if the text is something to open beside this room, and cannot be this room. */
  readonly other: 'pack' | 'sokoban' | null;
}

export function readTyped({ format, text }: TypedText, current: Draft): Reading {
  const read = format === 'json' ? load(text) : loadRows(text, { ...current, idea: [] });
  const problems = problemsInOrder(read);
  const other = problems[0]?.code === 'sokoban' ? 'sokoban' : read.pack ? 'pack' : null;
  // JSON that stops too soon is still being typed.
  const proposal = other || read.errors.length > 0 ? null : propose(read);
  const draft = proposal?.content.levels[0];
  if (!draft) return { draft: null, guessed: null, problems, other };
  // Letters that the room had lost already are no reason to hold the text back.
  const hadLost = textOf(current, 'json').includes('\ufffd');
  const guesses = proposal.guesses.filter(({ type }) => !hadLost || type !== 'unreadable-letters');
  return guesses.length === 0
    ? { draft, guessed: null, problems, other }
    : { draft: null, guessed: { draft, guesses }, problems, other };
}
