import type { Code, Problem } from '@critical-mass/level';

export type ProblemWording = { [Each in Code]: (problem: Problem<Each>) => string };

export function wordProblem<C extends Code>(wording: ProblemWording, problem: Problem<C>): string {
  return wording[problem.code](problem);
}

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Gives a count with the form of its noun that the language asks for. */
export function pluralFor(language: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => `${count.toLocaleString(language)} ${forms[rules.select(count)] ?? forms.other}`;
}

/** Makes a character visible in a message, even a control character or a space. */
export function showCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code}` : `"${character}"`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
