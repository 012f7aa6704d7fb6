import { commandsOf, HOMER, type Cell, type Session } from '@critical-mass/core';
import { makeMoves, parOf, type Draft, type Level } from '@critical-mass/level';
import { go, href, useRoute } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';
import type { Editor } from './model/editor.ts';
import { Sheet } from './model/sheet.ts';
import { reportOf } from './report.ts';

/** The level to test: the draft as it is, or with Homer moved. Null if that cannot be played. */
export function levelToTest(draft: Draft, from: Cell | null): Level | null {
  if (!from) return reportOf(draft).level;
  const sheet = new Sheet(draft.rows);
  return sheet.put(from, HOMER) ? reportOf({ ...draft, rows: sheet.result().rows }).level : null;
}

/** A test has its own address, so that the Back button returns from it. */
export function startTest(editor: Editor, how: 'start' | 'watch' | Cell): void {
  const from = typeof how === 'string' ? null : how;
  editor.cancel();
  if (levelToTest(editor.draft, from)) {
    const params = Object.fromEntries(useRoute.getState().params);
    go(href('edit', { ...params, test: typeof how === 'string' ? how : `${how.x}-${how.y}` }));
  } else if (reportOf(editor.draft).level) editor.set({ note: 'border' });
  else {
    editor.set({ panel: 'problems' });
    toast(currentWords().editor.mendFirst);
  }
}

export function testedCell(param: string): Cell | null {
  const [, x, y] = /^(\d+)-(\d+)$/.exec(param) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}

/** Stores an escape as the room's solution if it is the best so far. Returns whether it did. */
export function keepIfBest(editor: Editor, session: Session): boolean {
  const { status, time } = session.now.game;
  if (status !== 'escaped') return false;
  const { level } = reportOf(editor.draft);
  if (!level || time >= (parOf(level) ?? Infinity)) return false;
  editor.edit({ solution: makeMoves(commandsOf(session)) });
  return true;
}
