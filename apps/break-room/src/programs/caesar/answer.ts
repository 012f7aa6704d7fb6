import { readSource, type Source, type SourceProblem } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';
import { shifted } from './cipher.ts';
import { crack, wordListOf, type Candidate, type WordList } from './crack.ts';
import { ENGLISH, POLISH } from './lists.ts';

/** The page shows no more characters than this. The file has them all. */
const LONGEST_SHOWN = 20_000;
const PREVIEW = 60;

export type Request = { readonly source: Source } & (
  | { readonly shift: number }
  /** Without `words`, the built-in lists serve. Without `chosen`, the likeliest shift is undone. */
  | { readonly words: Source | null; readonly chosen: number | null }
);

export interface Answer {
  readonly shown: string;
  readonly isCut: boolean;
  readonly file: Blob;
  readonly candidates: readonly (Candidate & { readonly preview: string })[];
}

export type CaesarProblem = (SourceProblem | { readonly code: 'noLetters' | 'noWords' }) & {
  readonly isInList?: boolean;
};

async function listsFor(words: Source | null): Promise<Outcome<WordList[], CaesarProblem>> {
  if (words === null) return { value: [wordListOf(ENGLISH), wordListOf(POLISH)] };
  const read = await readSource(words);
  if ('problem' in read) return { problem: { ...read.problem, isInList: true } };
  const list = wordListOf(read.value);
  return list.words.size > 0 ? { value: [list] } : { problem: { code: 'noWords' } };
}

export async function answerTo(request: Request, report: Report): Promise<Outcome<Answer, CaesarProblem>> {
  const read = await readSource(request.source);
  if ('problem' in read) return read;
  const text = read.value;
  const answer = (shift: number, candidates: Answer['candidates']) => {
    report(0.5);
    const result = shifted(text, shift);
    return {
      value: {
        shown: result.slice(0, LONGEST_SHOWN),
        isCut: result.length > LONGEST_SHOWN,
        file: new Blob([result]),
        candidates,
      },
    };
  };
  if ('shift' in request) return answer(request.shift, []);

  if (!/[a-z]/i.test(text)) return { problem: { code: 'noLetters' } };
  const lists = await listsFor(request.words);
  if ('problem' in lists) return lists;
  const start = text.trimStart().slice(0, PREVIEW);
  const candidates = crack(text, lists.value).map((candidate) => ({
    ...candidate,
    preview: shifted(start, -candidate.shift),
  }));
  return answer(-(request.chosen ?? candidates[0]?.shift ?? 0), candidates);
}
