import { FLOOR, OUTER_WALL } from '@critical-mass/core';
import { INNER_WALL } from '../glyphs.ts';
import type { Brief, Grade } from './briefs.ts';
import { effortOf } from './effort.ts';
import type { Escape } from './escape.ts';
import type { Judge } from './judge.ts';
import { PIECES, placesOf, redrawn, touching, type Layout } from './layout.ts';
import { DISCOVERIES, eachOf, KNOCK_ON, TIE, type Tricks } from './tricks.ts';

/** What a layout's merit is made of. All are whole numbers, so that every machine adds them up alike. */
const MERIT = {
  trickOfBrief: 36,
  /** For a trick that the quickest escape has, but another does without. It is a step towards needing it. */
  trickSkipped: 8,
  /** For each doubling of the positions in which a player could get lost. Short of the grade, they only slow the search. */
  breadth: 4,
  breadthShortOfGrade: -3,
  run: 4,
  piece: -7,
  idlePiece: -20,
  innerWall: -2,
  deadEnd: -2,
  /** For too much effort at all, and for each point of effort, run and discovery by which the grade is missed. */
  overGrade: -70,
  effortAmiss: -2,
  runAmiss: -8,
  discoveryAmiss: -20,
};
const PIECES_TO_EACH_IDLE = 5;

export interface Appraisal {
  readonly layout: Layout;
  readonly escape: Escape;
  /** The tricks that every escape has. */
  readonly needed: Tricks;
  readonly merit: number;
  readonly meetsGrade: boolean;
}

export interface Commission {
  readonly grade: Grade;
  readonly brief: Brief;
}

/** Null for a layout that has no fair escape, is too large to settle, or does not come up to `leastMerit`. */
export function appraise(
  judge: Judge,
  layout: Layout,
  commission: Commission,
  leastMerit: number,
): Appraisal | null {
  const escape = judge.solve(layout);
  if (escape === null || escape === 'undecided' || escape.shown & TIE) return null;
  const pieces = placesOf(layout, PIECES);
  const ofLooks = MERIT.piece * pieces.length + meritOfWalls(layout);
  // Each trick that is shown is taken as needed until it is disproved, so that a poor layout is dropped after few questions.
  let needed = escape.shown & ~KNOCK_ON;
  const isPoor = () => ofLooks + meritOfPlay(escape, needed, commission).hope < leastMerit;
  for (const trick of eachOf(needed)) {
    const without = isPoor() ? 'undecided' : judge.solve(layout, { barred: trick });
    if (without === 'undecided') return null;
    if (without !== null) needed &= ~trick;
  }

  const { merit: ofPlay, isOfGrade } = meritOfPlay(escape, needed, commission);
  let idle = 0;
  const merit = () => ofLooks + ofPlay + MERIT.idlePiece * idle;
  for (const place of isOfGrade ? pieces : []) {
    if (merit() < leastMerit) return null;
    const without = judge.solve(redrawn(layout, place, FLOOR), { within: escape.time });
    if (without === 'undecided' || without?.time === escape.time) idle++;
  }
  const meetsGrade = isOfGrade && idle * PIECES_TO_EACH_IDLE <= pieces.length;
  return merit() < leastMerit ? null : { layout, escape, needed, merit: merit(), meetsGrade };
}

/** `hope` leaves out the charge for too much effort, which falls if a trick turns out not to be needed. */
function meritOfPlay(escape: Escape, needed: Tricks, { grade, brief }: Commission) {
  const effort = effortOf(needed, escape);
  const [tooLittle, tooMuch] = [Math.max(0, grade.effort[0] - effort), Math.max(0, effort - grade.effort[1])];
  const runsAmiss = Math.max(0, grade.runs[0] - escape.runs, escape.runs - grade.runs[1]);
  const discoveriesAmiss = Math.max(0, grade.discoveries - eachOf(needed & DISCOVERIES).length);
  const mayBeOfGrade = needed !== 0 && tooLittle + runsAmiss + discoveriesAmiss === 0;
  const hope =
    MERIT.trickOfBrief * eachOf(needed & brief.tricks).length +
    MERIT.trickSkipped * eachOf(escape.shown & ~needed & brief.tricks).length +
    MERIT.run * Math.min(escape.runs, grade.runs[1]) +
    (mayBeOfGrade ? MERIT.breadth : MERIT.breadthShortOfGrade) * (32 - Math.clz32(escape.scenes)) +
    MERIT.effortAmiss * tooLittle +
    MERIT.runAmiss * runsAmiss +
    MERIT.discoveryAmiss * discoveriesAmiss;
  const excess = tooMuch === 0 ? 0 : MERIT.effortAmiss * tooMuch + MERIT.overGrade;
  return { hope, merit: hope + excess, isOfGrade: mayBeOfGrade && tooMuch === 0 };
}

function meritOfWalls(layout: Layout): number {
  const isDeadEnd = (place: number) =>
    touching(layout, place).filter((next) => layout.glyphs[next] !== OUTER_WALL).length < 2;
  return (
    MERIT.innerWall * placesOf(layout, [INNER_WALL]).length +
    MERIT.deadEnd * placesOf(layout, [FLOOR]).filter(isDeadEnd).length
  );
}
