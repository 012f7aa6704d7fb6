import type { Row } from './records.ts';

const TOTALS =
  '(?:sub)?totals?|sum|mean|average|avg|median|(?:std?|standard)\\.? ?dev(?:iation)?\\.?|suma(?: końcowa)?|razem|ogółem|łącznie|średnia|mediana|odch(?:ylenie|\\.)(?: st\\S*)?';
const OTHERS = 'min|max|minimum|maximum|maks|maksimum|count|mode|range|variance|std|sd';
const SURE = new RegExp(`^(?:(?:grand )?(?:${TOTALS}):?|(?:#|Name:|dtype:)(?: .*)?)$`, 'i');
const POSSIBLE = new RegExp(`^(?:${TOTALS}|${OTHERS})(?:[ .:]|$)| (?:${TOTALS}):?$`, 'i');
const NAMES_TOTAL = new RegExp(`(?:^| )(?:${TOTALS})(?:[ :]|$)`, 'i');
/** Only so spelt, and at the end: ALL is also a currency and a ticker. */
const PANDAS_TOTAL = 'All';

export const labelOf = ({ cells }: Row): string => cells.find(Boolean) ?? '';

export function mayBeSummary(row: Row): boolean {
  const label = labelOf(row);
  if (label === PANDAS_TOTAL) return true;
  // Most rows start with a digit or a minus, and a million of them must be quick.
  return (label >= 'A' || label.startsWith('#')) && (POSSIBLE.test(label) || SURE.test(label));
}

export const namesTotal = (row: Row): boolean => NAMES_TOTAL.test(labelOf(row));

/** Of such rows in a run, those that sum up or comment. Max is also a name, and "Total Recall" a film: they need company. */
export function summariesAmong(run: readonly Row[], isAtEnd: boolean): readonly Row[] {
  const sure = run.filter((row) => SURE.test(labelOf(row)));
  const last = run.at(-1);
  const closes =
    isAtEnd && last && !sure.includes(last) && (sure.length > 0 || !/^m(?:in|ax)\b/i.test(labelOf(last)));
  return closes || (run.length - sure.length > 1 && (isAtEnd || sure.length > 0)) ? run : sure;
}
