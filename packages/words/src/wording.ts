import type { Kind } from '@critical-mass/core';
import type { Code, Place, Problem } from '@critical-mass/level';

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

export function wordPlace(
  { level, path = [], row, cells, position, line, column }: Place,
  nouns: Record<'level' | 'row' | 'column' | 'position' | 'line', string>,
): string {
  const cell = cells?.[0];
  const parts = [
    level && `${nouns.level} ${level.number}${level.title && ` "${level.title}"`}`,
    path[0] !== 'rows' || !(cell ?? row) ? path.join('.') : '',
    cell ? `${nouns.row} ${cell.y}, ${nouns.column} ${cell.x}` : row && `${nouns.row} ${row}`,
    position && `${nouns.position} ${position}`,
  ];
  const inText = line && `${nouns.line} ${line}${column ? `, ${nouns.column} ${column}` : ''}`;
  const inLevel = parts.filter(Boolean).join(', ');
  return inLevel && inText ? `${inLevel} (${inText})` : inLevel || inText || '';
}

/** A strength matters only to a kind that something can set off. */
export function canExplode({ chains, criticalMass, touch }: Kind): boolean {
  return chains || criticalMass !== null || touch === 'collect';
}

export const kindWithId = (kinds: readonly Kind[], id: string): Pick<Kind, 'id' | 'name'> =>
  kinds.find((kind) => kind.id === id) ?? { id, name: null };

/** Planets and a level's own kinds are proper names. */
export const isCommonNoun = ({ id, name }: Pick<Kind, 'id' | 'name'>) =>
  !name && /^(outer-wall|inner-wall|door|crate|beer|donut)$/.test(id);
