import type { Problem } from '@critical-mass/level';
import { english } from '@critical-mass/words/en';

/** A problem put into words. `place` is empty when it concerns the whole input. */
export interface Finding {
  readonly message: string;
  readonly place: string;
}

export function findingOf(problem: Problem): Finding {
  return { message: english.problem(problem), place: english.place(problem.place) };
}

export function findingLine(severity: 'error' | 'warning', source: string, finding: Finding): string {
  return [severity, source, finding.place, finding.message].filter((part) => part !== '').join(': ');
}

/** Names a level of a pack as error messages do. */
export function levelLabel(index: number, title: string): string {
  return english.place({ level: { number: index + 1, title } });
}
