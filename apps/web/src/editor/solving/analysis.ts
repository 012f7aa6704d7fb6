import { sizeOfRows, start, type Cell, type Setup } from '@critical-mass/core';
import { parOf, solutionOf, type Draft, type Level } from '@critical-mass/level';
import type { Break, Solved, Verdict } from '@critical-mass/solver';
import { createStore } from 'zustand';
import { Solver } from '../../solver/solver.ts';
import type { Editor } from '../model/editor.ts';
import { nearestIn, wholeOf } from '../model/geometry.ts';
import { reportOf } from '../report.ts';
import { firstBreak } from './first-break.ts';
import type { Lead } from './lead.ts';
import { Solutions } from './solutions.ts';

/** Long enough to pass over a held key, and short enough that a mended verdict seems to have stayed. */
const SETTLE_MS = 120;
const FIRST_SECONDS = 5;
const LONGEST_SECONDS = 600;

export interface AnalysisState {
  readonly phase: 'waiting' | 'searching' | 'done' | 'invalid' | 'crashed';
  /** The best that is known of the room as it is now. */
  readonly verdict: Verdict;
  /** Where the last solution fails, while it cannot be mended and no other escape is known. */
  readonly broken: Break | null;
  readonly budget: number;
  readonly seconds: number;
  readonly positions: number;
  readonly deadCells: readonly Cell[];
  readonly shows: { readonly route: boolean; readonly idle: boolean; readonly dead: boolean };
}

const UNKNOWN = {
  verdict: { verdict: 'unknown' },
  broken: null,
  seconds: 0,
  positions: 0,
  deadCells: [],
} as const;

type Searcher = Pick<Solver, 'search' | 'cancel' | 'stop' | 'deadCells'>;

export const playsAlike = (a: Setup, b: Setup) =>
  a.rows === b.rows && a.rules === b.rules && a.kinds === b.kinds;

function storedTime(draft: Draft): number {
  const { level } = reportOf(draft);
  return (level && parOf(level)) ?? Infinity;
}

/** Keeps asking the solver about an editor's room, shortly after each edit that changes how it plays. */
export class Analysis {
  readonly store = createStore<AnalysisState>(() => ({
    ...UNKNOWN,
    phase: 'waiting',
    budget: FIRST_SECONDS,
    shows: { route: false, idle: false, dead: false },
  }));
  private readonly editor: Editor;
  private readonly solver: Searcher;
  private readonly solutions = new Solutions();
  private subject: Draft | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private ticket = 0;

  constructor(editor: Editor, solver: Searcher = new Solver()) {
    this.solver = solver;
    this.editor = editor;
  }

  /** Follows the editor until the returned function is called. */
  watch(): () => void {
    const follow = () => {
      const { draft } = this.editor;
      this.noteStored(draft);
      if (draft !== this.subject && !this.isCurrent(draft)) this.restart();
      this.subject = draft;
    };
    follow();
    if (this.store.getState().phase === 'searching') this.schedule();
    const unsubscribe = this.editor.store.subscribe(follow);
    return () => {
      unsubscribe();
      if (this.store.getState().phase === 'waiting') this.subject = undefined;
      this.interrupt();
      this.solver.stop();
    };
  }

  get best(): Solved | null {
    const { verdict } = this.store.getState();
    return verdict.verdict === 'solved' && this.isAbout(this.editor.draft) ? verdict : null;
  }

  get lastSolved(): Level | undefined {
    return this.solutions.lastSolved;
  }

  /** Takes up from the `lastSolved` of before a reload. */
  recall(solved: Level): void {
    this.solutions.offer(solved, solutionOf(solved));
  }

  leadFor(level: Level): Lead | undefined {
    return this.solutions.lastIn(level);
  }

  /** Whether the store speaks of this room. It may hear of an edit after others do. */
  isAbout(draft: Draft): boolean {
    return this.subject !== undefined && playsAlike(this.subject, draft);
  }

  searchLonger(): void {
    this.interrupt();
    void this.search(Math.min(LONGEST_SECONDS, this.store.getState().budget * 6));
  }

  stop(): void {
    this.interrupt();
    this.store.setState({ phase: 'done' });
  }

  /** A solution that came with the room, or from a test, is noted before the next edit can break it. */
  private noteStored(draft: Draft): void {
    const { subject } = this;
    const isNew = !subject || (draft.solution !== subject.solution && playsAlike(draft, subject));
    const level = isNew && reportOf(draft).level;
    if (level) this.solutions.offer(level, solutionOf(level));
  }

  private isCurrent(draft: Draft): boolean {
    const { subject } = this;
    if (!subject || !playsAlike(draft, subject) || this.store.getState().phase === 'invalid') return false;
    // The designer may have just beaten the solver in a test.
    const isSame = draft.solution === subject.solution && draft.otherSolutions === subject.otherSolutions;
    return isSame || storedTime(draft) >= (this.best?.time ?? Infinity);
  }

  private interrupt(): void {
    this.ticket++;
    clearTimeout(this.timer);
    this.solver.cancel();
  }

  private restart(): void {
    this.store.setState({ ...UNKNOWN, phase: 'waiting' });
    this.schedule();
  }

  private schedule(): void {
    this.interrupt();
    this.timer = setTimeout(() => void this.search(FIRST_SECONDS), SETTLE_MS);
  }

  private async search(seconds: number): Promise<void> {
    const { ticket } = this;
    const { level } = reportOf(this.editor.draft);
    this.store.setState({ phase: level ? 'searching' : 'invalid', budget: seconds, seconds: 0 });
    if (!level) return;
    const report = (change: Partial<AnalysisState>) => {
      if (ticket === this.ticket) this.store.setState(change);
    };
    const escapable = (verdict: Solved) => {
      if (ticket === this.ticket && verdict.time < (this.best?.time ?? Infinity))
        this.solutions.offer(level, verdict.commands);
      return { verdict, broken: null };
    };
    // Cropping the room can leave the cell outside it.
    const brokenAt = (at?: Break | null) =>
      at && { broken: { step: at.step, cell: nearestIn(wholeOf(sizeOfRows(level.rows)), at.cell) } };
    const { known, lead } = this.solutions.startFor(level);
    try {
      report({ deadCells: await this.solver.deadCells(level) });
      if (ticket !== this.ticket) return;
      const verdict = await this.solver.search(
        { setup: level, played: [], budget: { seconds, known, guide: lead?.guide } },
        ({ best, guideBreaks, positions, seconds }) =>
          report({ positions, seconds, ...(best ? escapable(best) : brokenAt(guideBreaks)) }),
      );
      if (!verdict) return;
      if (verdict.verdict === 'solved') report({ phase: 'done', ...escapable(verdict) });
      else {
        const keysFail = verdict.verdict === 'unsolvable' && lead && firstBreak(start(level).game, lead);
        report({ phase: 'done', verdict, ...(keysFail && brokenAt(keysFail)) });
      }
    } catch {
      report({ phase: 'crashed' });
    }
  }
}
