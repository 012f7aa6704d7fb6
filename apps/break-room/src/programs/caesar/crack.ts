import { LETTERS, shifted } from './cipher.ts';

/** A crack is judged on this many characters, from the first letter on. More would add only time. */
const JUDGED = 20_000;

export interface WordList {
  readonly words: ReadonlySet<string>;
  /** How likely each letter is, as a logarithm. */
  readonly letters: readonly number[];
}

export interface Candidate {
  readonly shift: number;
  /** The share of the text's letters that are in listed words. */
  readonly known: number;
}

/** Without case or accents, so that a text typed without them still matches. */
const wordsIn = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ł', 'l')
    .match(/\p{L}+/gu) ?? [];

function letterCounts(words: Iterable<string>): number[] {
  const counts = new Array<number>(LETTERS).fill(0);
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const letter = word.charCodeAt(at) - 97;
      if (letter < LETTERS) counts[letter] = (counts[letter] ?? 0) + 1;
    }
  }
  return counts;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** Any text will do: a word on each line, a table, or prose. */
export function wordListOf(text: string): WordList {
  const words = new Set(wordsIn(text));
  const counts = letterCounts(words);
  return { words, letters: counts.map((count) => Math.log((count + 1) / (sum(counts) + LETTERS))) };
}

/** What a letter of a listed word adds to a text's likelihood. A one-letter word turns up by chance, so it adds nothing. */
const WORTH_OF_A_LETTER = 3;

/** Words that run together are looked for in this many letters, and up to this length. */
const RUN = { letters: 300, longestWord: 16 };
/** A short word turns up inside any run of letters, so this many of a word's letters earn nothing there. */
const CHANCE_LETTERS = 1.9;

/** The best way to find listed words in letters with no spaces, or with spaces in the wrong places. */
function wordsInRun(letters: string, list: WordList): { worth: number; known: number } {
  const none = { worth: 0, known: 0 };
  const best = [none];
  for (let end = 1; end <= letters.length; end++) {
    let top = best[end - 1] ?? none;
    for (let length = 2; length <= Math.min(end, RUN.longestWord); length++) {
      const before = best[end - length] ?? none;
      const worth = before.worth + length - CHANCE_LETTERS;
      if (worth > top.worth && list.words.has(letters.slice(end - length, end)))
        top = { worth, known: before.known + length };
    }
    best.push(top);
  }
  return best.at(-1) ?? none;
}

/** All 26 shifts, the likeliest first. Listed words count most; where there are none, usual letters decide. */
export function crack(text: string, lists: readonly WordList[]): Candidate[] {
  const start = Math.max(text.search(/[a-z]/i), 0);
  const judged = text.slice(start, start + JUDGED);
  const scored = Array.from({ length: LETTERS }, (_, shift) => {
    const words = wordsIn(shifted(judged, -shift));
    const counts = letterCounts(words);
    const letters = words.join('');
    const run = letters.slice(0, RUN.letters);
    return lists.map((list) => {
      const lengths = words.filter((word) => list.words.has(word)).map(({ length }) => length);
      const likelihood = sum(counts.map((count, letter) => count * (list.letters[letter] ?? 0)));
      const inRun = wordsInRun(run, list);
      const worth = sum(lengths) - lengths.length;
      const known =
        inRun.worth > worth ? inRun.known / run.length : sum(lengths) / Math.max(letters.length, 1);
      return { shift, score: likelihood + WORTH_OF_A_LETTER * Math.max(worth, inRun.worth), known };
    });
  });
  return scored
    .flatMap((byList) => byList.sort((a, b) => b.score - a.score).slice(0, 1))
    .sort((a, b) => b.score - a.score)
    .map(({ shift, known }) => ({ shift, known }));
}
