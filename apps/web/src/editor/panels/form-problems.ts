import type { Kind } from '@critical-mass/core';
import type { Problem } from '@critical-mass/level';
import type { Words } from '../../words/workshop.ts';

/** A problem and its place. One about a kind goes by the form's labels and the kinds' names, not by the file's keys. */
export function wordForForm(
  { game, forms }: Words,
  problem: Problem,
  kinds: readonly Kind[],
): { text: string; place: string } {
  const [section, id] = problem.place.path ?? [];
  if (section !== 'kinds') return { text: game.problem(problem), place: game.place(problem.place) };
  const names = new Map<unknown, string>(kinds.map((kind) => [kind.id, game.kindName(kind)]));
  const labels = new Map<string, string>(Object.entries(forms.traits));
  const name = (key: string) => names.get(key) ?? key;
  const label = (key: string) => labels.get(key) ?? name(key);
  let shown = problem;
  if (problem.code === 'trait-needs')
    shown = {
      ...problem,
      kind: name(problem.kind),
      trait: label(problem.trait),
      needs: label(problem.needs),
    };
  else if (problem.code === 'trait-clash')
    shown = {
      ...problem,
      kind: name(problem.kind),
      trait: label(problem.trait),
      other: label(problem.other),
    };
  else if (problem.code === 'fixed-trait')
    shown = { ...problem, kind: name(problem.kind), trait: label(problem.trait) };
  else if (problem.code === 'glyph-taken') shown = { ...problem, by: name(problem.by) };
  return { text: game.problem(shown), place: names.get(id) ?? '' };
}
