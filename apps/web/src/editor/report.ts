import { lint, validate, type Draft, type Report } from '@critical-mass/level';
import { remembered } from '@critical-mass/ui/remembered.ts';

/** The draft's errors and lints, worked out once however many parts of the screen ask. */
export const reportOf = remembered((draft: Draft): Report => {
  const checked = validate(draft);
  return { ...checked, warnings: checked.level ? lint(checked.level) : [] };
});
