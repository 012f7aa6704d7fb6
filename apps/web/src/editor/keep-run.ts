import { makeMoves, type Escape, type Level } from '@critical-mass/level';
import { toast } from '@critical-mass/ui/toast.ts';
import {
  isAsIntended,
  isKept,
  storedEscape,
  withEscape,
  withIntended,
  withOther,
  type Solutions,
} from '../library/named-solutions.ts';
import { currentWords } from '../words/workshop.ts';
import type { Editor } from './model/editor.ts';
import { reportOf } from './report.ts';
import { playsAlike } from './solving/analysis.ts';

/** Stores a test's escape if it is an improvement, and offers to if it only tells another story. */
export function keepRun(editor: Editor, run: Escape, mended: Escape | null): void {
  const {
    editor: words,
    analysis: { solutions: names },
  } = currentWords();
  const { level } = reportOf(editor.draft);
  if (!level) return;
  // The toast outlives the test, and the room may have been edited by then.
  const offer = (label: string, change: (now: Level) => Solutions | null) => ({
    label,
    run() {
      const now = reportOf(editor.draft).level;
      const solutions = now && playsAlike(now, level) ? change(now) : null;
      if (solutions) editor.edit(solutions);
      else toast(names.cannotKeep);
    },
  });
  const improved = withEscape(level, run, names.testRun, mended);
  if (improved) editor.edit(improved);
  if (isAsIntended(level, run, storedEscape(level) ?? mended)) {
    if (improved) toast(words.solutionStored(run.time));
  } else if (improved) {
    const action = offer(names.makeIntended, (now) =>
      withIntended(now, makeMoves(run.commands), names.former),
    );
    toast(names.keptBeside(run.time), { action });
  } else if (!isKept(level, run)) {
    toast(names.anotherStory, { action: offer(names.keep, (now) => withOther(now, run, names.testRun)) });
  }
}
