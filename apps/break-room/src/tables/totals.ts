import type { Row } from './records.ts';

const WORDS = '(?:sub)?totals?|sum|mean|average|suma|razem|ogółem|łącznie|średnia';
const ALONE = new RegExp(`^(?:grand )?(?:${WORDS}):?$`, 'i');
const IN_A_LABEL = new RegExp(`^(?:${WORDS}) | (?:${WORDS}):?$`, 'i');

/** "Total" says so anywhere. "Total sales" might name an item, so it counts only in the last row. */
export function totalIn({ cells }: Row): 'anywhere' | 'ifLast' | null {
  const label = cells.find(Boolean) ?? '';
  // Most rows start with a digit or a minus, and a million of them must be quick.
  if (label < 'A') return null;
  return ALONE.test(label) ? 'anywhere' : IN_A_LABEL.test(label) ? 'ifLast' : null;
}
