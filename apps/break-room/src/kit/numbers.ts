import type { Language } from '@critical-mass/ui/language.ts';

/** A measured number for people to read. Very large and very small ones get an exponent. */
export function figure(value: number, language: Language, digits = 6): string {
  const size = Math.abs(value);
  const notation = size >= 1e15 || (size > 0 && size < 1e-5) ? 'scientific' : 'standard';
  // Adding 0 turns −0 into 0.
  return (value + 0).toLocaleString(language, {
    notation,
    // A year has no comma in it.
    useGrouping: 'min2',
    maximumSignificantDigits: Math.min(
      notation === 'standard' ? Math.max(digits, Math.ceil(Math.log10(size + 1))) : digits,
      21,
    ),
  });
}

/** With a fixed count of decimals, so that a changing readout keeps its width. */
export function fixed(value: number, language: Language, decimals: number): string {
  return value.toLocaleString(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
  });
}
