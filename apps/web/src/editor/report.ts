import { lint, validate, type Draft, type Report } from '@critical-mass/level';
import { useDeferredValue } from 'react';
import { useDraft } from './workbench.ts';

const reports = new WeakMap<Draft, Report>();

/** The draft's errors and lints, worked out once however many parts of the screen ask. */
export function reportOf(draft: Draft): Report {
  const known = reports.get(draft);
  if (known) return known;
  const checked = validate(draft);
  const report = { ...checked, warnings: checked.level ? lint(checked.level) : [] };
  reports.set(draft, report);
  return report;
}

/** The report lags behind the draft when it must, so that checking never holds up drawing. */
export function useReport(): Report {
  return reportOf(useDeferredValue(useDraft()));
}
