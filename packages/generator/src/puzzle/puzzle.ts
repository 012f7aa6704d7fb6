import { makeMoves, newDraft, validate, type Level } from '@critical-mass/level';
import { Random } from '@critical-mass/random';
import { DIFFICULTIES, type Difficulty } from '../difficulty.ts';
import { CRATE, MARS } from '../glyphs.ts';
import { pickTitle } from '../title.ts';
import { GRADES } from './briefs.ts';
import { searchLayouts } from './climb.ts';
import { rowsOf, withoutPockets } from './layout.ts';
import { eventsFor } from './tricks.ts';

/** The classic style draws from the streams below this. */
const FIRST_STREAM = 16;
/** Mars behaves as a crate does, and takes its place in one room in so many. */
const ROOMS_TO_EACH_WITH_MARS = 3;
/** The percentage that is shown when the usual work is done. A search that goes on creeps through the rest. */
const USUAL_PERCENT = 90;

/** A small, dense room whose par and idea are proved. */
export function puzzleRoom(
  seed: number,
  difficulty: Difficulty,
  onProgress?: (share: number) => void,
): Level {
  const random = new Random(seed, FIRST_STREAM + DIFFICULTIES.indexOf(difficulty));
  const [title, hasMars] = [pickTitle(random), random.oneIn(ROOMS_TO_EACH_WITH_MARS)];
  const grade = GRADES[difficulty];
  let shown = -1;
  const { layout, escape, needed } = searchLayouts(grade, random, (work) => {
    const share = work / grade.work;
    const percent = Math.floor(share < 1 ? USUAL_PERCENT * share : 100 - (100 - USUAL_PERCENT) / share);
    if (percent > shown) onProgress?.((shown = percent) / 100);
  });
  const draft = newDraft();
  const { level } = validate({
    ...draft,
    title,
    rows: rowsOf(withoutPockets(layout)).map((row) => (hasMars ? row.replaceAll(CRATE, MARS) : row)),
    rules: { ...draft.rules, donuts: layout.donuts },
    solution: makeMoves(escape.commands),
    idea: [...eventsFor(hasMars ? 'mars' : 'crate')].flatMap(([trick, event]) =>
      needed & trick ? event : [],
    ),
  });
  if (!level) throw new Error(`Seed ${seed} gives no ${difficulty} room. Try another.`);
  onProgress?.(1);
  return level;
}
