import type { TableOptions } from '../../tables/table.ts';

const linesOf = (text: string) => text.trimEnd().split('\n');

const namesOf = (line = '') => line.split(/[\s,;|]+/);

/** Most of the lines are gone, or every name of the first. */
function isAnotherTable(before: readonly string[], after: readonly string[]): boolean {
  const kept = new Set(after);
  const [names, newNames] = [namesOf(before[0]), new Set(namesOf(after[0]))];
  const isRenamed =
    !kept.has(before[0] ?? '') && names.length > 1 && !names.some((name) => newNames.has(name));
  return isRenamed || 2 * before.filter((line) => kept.has(line)).length < before.length;
}

/** Gives a row's number after an edit, or null if the row is gone. */
function renumbering(before: readonly string[], after: readonly string[]): (row: number) => number | null {
  const shortest = Math.min(before.length, after.length);
  let [above, below] = [0, 0];
  while (above < shortest && before[above] === after[above]) above++;
  while (above + below < shortest && before.at(-1 - below) === after.at(-1 - below)) below++;
  const changed = after.slice(above, after.length - below);
  const added = after.length - before.length;
  return (row) => {
    if (row <= above) return row;
    if (row > before.length - below) return row + added;
    const moved = changed.indexOf(before[row - 1] ?? '');
    if (moved >= 0) return above + moved + 1;
    return added === 0 ? row : null;
  };
}

/** The choices that still hold once a table's text has changed. Each follows its row, and none goes to another table. */
export function choicesAfterEdit<Options extends TableOptions>(
  options: Options,
  oldText: string,
  newText: string,
): Partial<Options> {
  const [before, after] = [linesOf(oldText), linesOf(newText)];
  if (isAnotherTable(before, after)) return {};
  const renumbered = renumbering(before, after);
  const rows = Object.entries(options.rowsOut).flatMap(([row, isOut]) => {
    const number = renumbered(Number(row));
    return number === null ? [] : [[number, isOut] as const];
  });
  return {
    ...options,
    rowsOut: Object.fromEntries(rows),
    header: options.header && renumbered(options.header),
  };
}
