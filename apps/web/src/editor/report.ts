import { lint, validate, type Draft, type Report } from '@critical-mass/level';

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
