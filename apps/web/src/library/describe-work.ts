import type { WorkshopWords } from '../words/en/workshop.ts';
import type { Tally } from './backup.ts';
import { hasAny, SORTS, type WorkCount } from './work.ts';

type Words = WorkshopWords['backup'];

/** Such as "3 rooms and 1 pack". */
export function describeWork(count: WorkCount, words: Words): string {
  return words.list(SORTS.filter((sort) => count[sort] > 0).map((sort) => words.counts[sort](count[sort])));
}

const ORDER_OF_TELLING = ['failed', 'restored', 'kept', 'setAside', 'deleted'] as const;

export function describeRestore(tally: Tally, words: Words): string {
  const fates = ORDER_OF_TELLING.filter((fate) => hasAny(tally[fate]));
  const sentences = fates.map((fate) => words.fates[fate](describeWork(tally[fate], words)));
  if (tally.unreadable > 0) sentences.push(words.unreadable(tally.unreadable));
  else if (fates.every((fate) => fate === 'kept')) sentences.unshift(words.nothingNew);
  return sentences.join(' ');
}
