import { DOOR, fateAtFirstBlast, findCells, start, type Cell, type Outcome } from '@critical-mass/core';
import { canLoseDoor } from './door-breakers.ts';
import type { Level } from './draft.ts';
import { makeEvent } from './events.ts';
import { ideaOf, skippedBy } from './idea.ts';
import type { Problem } from './problems.ts';
import { playSolution, solutionOf } from './solution.ts';

const at = (cells: readonly Cell[]) => ({ path: ['rows'], cells });

/** Warnings about a valid level: things that its author probably did not mean. */
export function lint(level: Level): Problem[] {
  const opening = start(level);
  return [...reactionsAtStart(opening), ...hopelessStart(level, opening), ...failingSolution(level)];
}

function reactionsAtStart({ events }: Outcome): Problem[] {
  const lit = events.flatMap((event) => (event.type === 'lit' ? [event.cell] : []));
  const gone = events.flatMap((event) =>
    event.type === 'annihilated' ? event.pair.map(({ cell }) => cell) : [],
  );
  const problems: Problem[] = [];
  if (lit.length > 0) problems.push({ code: 'lit-at-start', count: lit.length, place: at(lit) });
  if (gone.length > 0) problems.push({ code: 'annihilated-at-start', count: gone.length, place: at(gone) });
  return problems;
}

function hopelessStart(level: Level, { game }: Outcome): Problem[] {
  const problems: Problem[] = [];
  const fate = fateAtFirstBlast(game);
  if (fate === 'stuck') problems.push({ code: 'homer-stuck', place: at([game.homer]) });
  if (fate === 'killed')
    problems.push({ code: 'homer-doomed', time: game.nextBlast, place: at([game.homer]) });
  if (!canLoseDoor(game)) {
    problems.push({ code: 'no-door-breaker', place: at(findCells(level.rows, (glyph) => glyph === DOOR)) });
  }
  return problems;
}

function failingSolution(level: Level): Problem[] {
  if (level.solution === '') return [];
  const { status, time, homer } = playSolution(level);
  if (status === 'escaped') return ideaNotShown(level);
  return [{ code: 'solution-fails', status, time, place: { path: ['solution'], cells: [homer] } }];
}

function ideaNotShown(level: Level): Problem[] {
  const idea = ideaOf(level);
  return skippedBy(level, solutionOf(level), idea).map((event) => ({
    code: 'idea-not-shown',
    event: makeEvent(event),
    place: { path: ['idea', idea.indexOf(event)], ...(event.cell && { cells: [event.cell] }) },
  }));
}
