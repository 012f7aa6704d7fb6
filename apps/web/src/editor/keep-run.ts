import { makeMoves, type Escape } from '@critical-mass/level';
import { toast } from '@critical-mass/ui/toast.ts';
import { placeOfRun, withIntended, withOther } from '../library/named-solutions.ts';
import { currentWords } from '../words/workshop.ts';
import type { Editor } from './model/editor.ts';
import { reportOf } from './report.ts';
import { playsAlike } from './solving/analysis.ts';

/** Stores a test's escape unless the room has one as good, and says where it went. */
export function keepRun(editor: Editor, run: Escape, mended: Escape | null): void {
  const words = currentWords();
  const names = words.analysis.solutions;
  const [tested, moves] = [editor.draft, makeMoves(run.commands)];
  const { level } = reportOf(tested);
  const place = level ? placeOfRun(level, run, mended) : 'nowhere';
  if (!level || place === 'nowhere') return;

  function makeIntended() {
    // The toast outlives the test, and the room may have been edited by then.
    const now = playsAlike(editor.draft, tested) ? reportOf(editor.draft).level : null;
    const solutions = now && withIntended(now, moves, names.former);
    if (solutions) editor.edit(solutions);
    else toast(names.cannotKeep);
  }
  const solutions = {
    improves: () => ({ solution: moves }),
    succeeds: () => withIntended(level, moves, names.former),
    beside: () => withOther(level, run, names.testRun),
  }[place]();
  if (solutions) editor.edit(solutions);
  if (!solutions) toast(names.cannotKeep);
  else if (place === 'beside')
    toast(names.keptBeside(run.time), { action: { label: names.makeIntended, run: makeIntended } });
  else toast(words.editor.solutionStored(run.time));
}
