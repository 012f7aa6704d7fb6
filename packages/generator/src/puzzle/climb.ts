import type { Random } from '@critical-mass/random';
import { appraise, type Appraisal, type Commission } from './appraise.ts';
import type { Grade } from './briefs.ts';
import { Judge } from './judge.ts';
import type { Layout } from './layout.ts';
import { changesFor, mutated, scattered } from './mutate.ts';
import { DROP } from './tricks.ts';

/** A layout with more scenes is passed over. A burning donut multiplies them, so such a room is screened at a smaller size. */
const MOST_SCENES = { plain: 2500, screened: 700, withDonut: 150_000 };
/** One step in so many may go down, by up to so much merit, to get off a hilltop. */
const DESCENT = { oneIn: 4, most: 16 };
/** A climb that has no room of the grade ends after this many layouts without a gain. */
const PATIENCE = 450;
/** The longest that such a climb may be. */
const MOST_VAIN_WORK = 9_000_000;
/** The work after which no more screened rooms are put to the exact judge. */
const MOST_EXACT_WORK = 2_000_000;
/** A search that has done this much work asks for a point less of effort with each further step, and in the end for two discoveries. */
const EASING = { from: 26_000_000, step: 400_000, stepsToFewerDiscoveries: 30 };

/**
 * Climbs from random layouts until it has a room of the grade, and betters that until the grade's work is done.
 * Work is counted in the judge's nodes, and never in time.
 */
export function searchLayouts(grade: Grade, random: Random, onWork: (work: number) => void): Appraisal {
  const plainBriefs = grade.briefs.filter(({ tricks }) => (tricks & DROP) === 0);
  let [brief, spent] = [random.pick(grade.briefs), 0];
  for (;;) {
    const commission = { grade: eased(grade, spent), brief };
    const hasDonut = (brief.tricks & DROP) !== 0;
    const screen = new Judge(hasDonut ? MOST_SCENES.screened : MOST_SCENES.plain, true);
    const finds = climb(commission, screen, random, grade.work - spent, () => onWork(spent + screen.work));
    const exact = hasDonut && finds.length > 0 ? new Judge(MOST_SCENES.withDonut, false) : null;
    const room = exact ? confirmed(finds, commission, exact) : finds[0];
    if (room) return room;
    spent += screen.work + (exact?.work ?? 0);
    // Some briefs are harder to meet than others, and would be lost if a first failure ended them.
    if (spent > grade.work / 2) brief = random.pick(spent > grade.work ? plainBriefs : grade.briefs);
  }
}

/** An unlucky seed gets a somewhat easier room, rather than a long wait. */
function eased(grade: Grade, spent: number): Grade {
  const steps = Math.max(0, Math.floor((spent - EASING.from) / EASING.step));
  const discoveries =
    steps < EASING.stepsToFewerDiscoveries ? grade.discoveries : Math.min(2, grade.discoveries);
  return { ...grade, discoveries, effort: [grade.effort[0] - steps, grade.effort[1]] };
}

/** The rooms of the grade that were the best in their turn, the last first. */
function climb(
  commission: Commission,
  judge: Judge,
  random: Random,
  work: number,
  onStep: () => void,
): Appraisal[] {
  const stock = Array.from(commission.brief.stock);
  const changes = changesFor(stock);
  const finds: Appraisal[] = [];
  let current = null as Appraisal | null;
  let [top, sinceGain] = [-Infinity, 0];
  while (finds.length > 0 ? judge.work < work : sinceGain++ < PATIENCE && judge.work < MOST_VAIN_WORK) {
    onStep();
    const layout: Layout = current ? mutated(current.layout, changes, random) : scattered(stock, random);
    const descent = random.oneIn(DESCENT.oneIn) ? random.between(0, DESCENT.most) : 0;
    current = appraise(judge, layout, commission, (current?.merit ?? -Infinity) - descent) ?? current;
    if (current && current.merit > top) [top, sinceGain] = [current.merit, 0];
    if (current?.meetsGrade && current.merit > (finds[0]?.merit ?? -Infinity)) finds.unshift(current);
  }
  return finds;
}

/** The best of the screened rooms that is still of the grade when Homer may work while his donut burns. */
function confirmed(finds: readonly Appraisal[], commission: Commission, judge: Judge): Appraisal | undefined {
  for (const { layout } of finds) {
    const room = judge.work < MOST_EXACT_WORK ? appraise(judge, layout, commission, -Infinity) : null;
    if (room?.meetsGrade) return room;
  }
  return undefined;
}
