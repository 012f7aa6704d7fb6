export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target: string;
  readonly isMet: boolean;
  /** The same figure for the last release, or for a plain way of doing the job. */
  readonly baseline?: string;
}

export function printFigures(figures: readonly Figure[]): void {
  const rows = [
    ['', 'measured', 'baseline', 'target', ''],
    ...figures.map(({ name, measured, baseline = '', target, isMet }) => [
      name,
      measured,
      baseline,
      target,
      isMet ? 'met' : 'MISSED',
    ]),
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  console.log();
  for (const row of rows)
    console.log(`  ${row.map((text, column) => text.padEnd(widthOf(column))).join('  ')}`.trimEnd());
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function secondsText(seconds: number): string {
  return Number.isFinite(seconds) ? `${seconds.toFixed(3)} s` : 'never';
}

export function secondsOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function underTwoSeconds(name: string, seconds: number): Figure {
  return { name, measured: secondsText(seconds), target: 'under 2 s', isMet: seconds < 2 };
}

export function tally(name: string, results: readonly boolean[], least = results.length): Figure {
  const count = results.filter(Boolean).length;
  return {
    name,
    measured: `${count} of ${results.length}`,
    target: least === results.length ? 'all' : `at least ${least}`,
    isMet: count >= least,
  };
}
