/** A problem is a code with its facts. It is worded only where it is shown, so that it follows the language. */
export type Outcome<Value, Problem> = { readonly value: Value } | { readonly problem: Problem };

interface Coded {
  readonly code: string;
}

/** A sentence for each code. */
export type Sayings<Fact extends Coded> = {
  [Code in Fact['code']]: (fact: Fact & { readonly code: Code }) => string;
};

export function say<Fact extends Coded>(sayings: Sayings<Fact>, fact: NoInfer<Fact>): string {
  return sayings[fact.code as Fact['code']](fact);
}

export const LONGEST_QUOTE = 40;

/** Enough of a user's text to find it by, with anything invisible made visible. */
export function excerpt(text: string): string {
  const shown = Array.from(text.slice(0, 2 * LONGEST_QUOTE + 2));
  const start = shown.slice(0, LONGEST_QUOTE).join('').replace(/\s+/g, ' ').replace(/\p{C}/gu, '\ufffd');
  return shown.length > LONGEST_QUOTE ? `${start}…` : start;
}

const MOST_LISTED = 5;

/** The first few of `count` items. */
export const listed = (items: readonly (string | number)[], count = items.length): string =>
  items.slice(0, MOST_LISTED).join(', ') + (count > MOST_LISTED ? '…' : '');
