import { commandsOf, findCells, HOMER, type Cell, type Command, type Session } from '@critical-mass/core';
import { contentKey, makeMoves, type Draft, type Level } from '@critical-mass/level';
import { entryMark, go, href, markEntry, useRoute } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';
import type { Editor, PausedTest } from './model/editor.ts';
import { Sheet } from './model/sheet.ts';
import { reportOf } from './report.ts';
import { align } from './solving/alignment.ts';
import { retrace, type Retraced } from './solving/retrace.ts';

/** How a test begins. It is kept in the address, so that the Back button returns from it. */
export interface Test {
  /** Where Homer starts, if not where the room has him. */
  readonly from?: Cell | null;
  /** Moves that are played already. */
  readonly played?: readonly Command[];
  /** Moves to watch after those. */
  readonly watched?: readonly Command[];
  /** The event of the idea that they go round. */
  readonly skips?: string;
}

/** The level to test: the draft as it is, or with Homer moved. Null if that cannot be played. */
export function levelToTest(draft: Draft, from?: Cell | null): Level | null {
  if (!from) return reportOf(draft).level;
  const sheet = new Sheet(draft.rows);
  // The idea plays no part in a test, and Homer may stand in for one of its pieces.
  return sheet.put(from, HOMER) ? reportOf({ ...draft, rows: sheet.result().rows, idea: [] }).level : null;
}

export function startTest(editor: Editor, { from, played = [], watched, skips }: Test = {}): void {
  editor.cancel();
  if (levelToTest(editor.draft, from)) {
    const params = Object.fromEntries(useRoute.getState().params);
    const test = from ? `${from.x}-${from.y}` : watched ? 'watch' : 'start';
    go(
      href('edit', {
        ...params,
        test,
        ...(played.length > 0 && { played: makeMoves(played) }),
        ...(watched && { watched: makeMoves(watched) }),
        ...(skips && { skips }),
      }),
    );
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

/** Marks the entry of the browser's history in which a test's moves were made. */
const UNDER_WAY = 'test under way';

/** Keeps the moves of a test that is being left, up to the last position in which the game went on. */
export function pauseTest(editor: Editor, level: Level, isRealStart: boolean, session: Session): void {
  const { status } = session.now.game;
  const commands = commandsOf(session).slice(0, status === 'playing' ? undefined : -1);
  if (status === 'escaped') editor.set({ paused: null });
  else if (commands.length > 0) {
    editor.set({ paused: { level, commands, isRealStart, leftAt: Date.now() } });
    if (entryMark() !== UNDER_WAY) markEntry(UNDER_WAY);
  }
}

export interface Resumed extends Retraced {
  readonly level: Level;
  readonly from: Cell | null;
}

const resumptions = new WeakMap<Draft, { paused: PausedTest; test: Resumed | null }>();

/** A paused test in the room as it is now. Null if that has errors, or is another room. */
export function resumed(paused: PausedTest, draft: Draft): Resumed | null {
  const known = resumptions.get(draft);
  if (known?.paused === paused) return known.test;
  const moved = align(paused.level.rows, draft.rows);
  const [homer] = findCells(paused.level.rows, (glyph) => glyph === HOMER);
  const from = moved && homer && !paused.isRealStart ? moved.cell(homer) : null;
  const level = moved && levelToTest(draft, from);
  const test = level && { level, from, ...retrace(paused.level, paused.commands, level, moved) };
  resumptions.set(draft, { paused, test });
  return test;
}

/** The moves of this very test, when a reload or Forward comes back to it. */
export function movesUnderWay(editor: Editor, level: Level): readonly Command[] | null {
  const { paused } = editor.state;
  const test = entryMark() === UNDER_WAY && paused ? resumed(paused, editor.draft) : null;
  return test && contentKey(test.level) === contentKey(level) ? test.commands : null;
}

export function carryOn(editor: Editor): void {
  const { paused } = editor.state;
  const test = paused && resumed(paused, editor.draft);
  startTest(editor, { from: test?.from, played: test?.commands });
}
