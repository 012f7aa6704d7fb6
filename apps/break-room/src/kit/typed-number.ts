/** A number as it is typed into a field: with a decimal point or comma, spaces, or a true minus. Otherwise NaN. */
export function typedNumber(text: string): number {
  const plain = text.replace(/\s/g, '').replace('−', '-').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

/** The same for a count, where a comma or a point can only separate thousands. */
export function typedCount(text: string): number {
  const value = typedNumber(/^\s*[+-]?\d{1,3}([,.]\d{3})+\s*$/.test(text) ? text.replace(/[,.]/g, '') : text);
  return Number.isInteger(value) ? value : NaN;
}
