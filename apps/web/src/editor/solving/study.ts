import {
  escapesOf,
  ideaOf,
  makeEvent,
  makeMoves,
  skippedBy,
  solutionOf,
  type Draft,
  type Escape,
  type Level,
} from '@critical-mass/level';
import type { Needs } from '@critical-mass/solver/analysis';
import { createStore } from 'zustand';
import { keepFinding } from '../../library/findings.ts';
import { storedEscape, withBest } from '../../library/named-solutions.ts';
import { Solver } from '../../solver/solver.ts';
import type { Editor } from '../model/editor.ts';
import { reportOf } from '../report.ts';
import { Agenda, type Worker } from './agenda.ts';
import { playsAlike, type Analysis } from './analysis.ts';
import { laidOver, leadOf, type Lead } from './lead.ts';
import { tasksFor, type Facts, type Intended, type Wishes } from './tasks.ts';

export interface StudyState {
  /** Null while the room has errors, or has just been edited. */
  readonly level: Level | null;
  readonly intended: Intended | null;
  /** By event, for the room as it is. An event that is still being checked is absent. */
  readonly needs: Needs;
  readonly wishes: Wishes;
}

/** All that is asked about an editor's room beyond its verdict: the idea, the difficulty, and whatever she has opened. */
export class Study {
  readonly store = createStore<StudyState>(() => ({
    level: null,
    intended: null,
    needs: {},
    wishes: { suggestions: false, cure: null, ways: false, solutions: false, layers: false, finish: null },
  }));
  readonly agenda: Agenda;
  private readonly editor: Editor;
  private readonly analysis: Analysis;
  private subject: Draft | undefined;
  /** Counts the edits that change how the room plays. */
  private edits = 0;
  private lastIntended: (Lead & { readonly stored: string }) | undefined;
  private lastShortCut: Lead | undefined;
  private kept: readonly unknown[] = [];
  private inputs: readonly unknown[] = [];

  constructor(editor: Editor, analysis: Analysis, worker: Worker = new Solver()) {
    this.editor = editor;
    this.analysis = analysis;
    this.agenda = new Agenda(worker);
  }

  /** Follows the editor and its verdict until the returned function is called. */
  watch(): () => void {
    const refresh = () => this.refresh();
    const stops = [this.editor.store, this.analysis.store, this.agenda.store].map((store) =>
      store.subscribe(refresh),
    );
    this.inputs = [];
    this.refresh();
    return () => {
      for (const stop of stops) stop();
      this.agenda.suspend();
    };
  }

  wish(change: Partial<Wishes>): void {
    this.store.setState(({ wishes }) => ({ wishes: { ...wishes, ...change } }));
    this.refresh();
  }

  /** The intended solution as it has been mended, while the stored one no longer escapes. */
  get mended(): Escape | null {
    const { intended } = this.store.getState();
    const isCurrent =
      this.subject?.solution === this.editor.draft.solution && playsAlike(this.subject, this.editor.draft);
    return isCurrent && intended?.source === 'mended' ? intended : null;
  }

  /** The room as it goes to players: its intended solution mended, and its par the best known. */
  shareable(): Draft {
    const { mended, editor, analysis } = this;
    const draft = mended ? { ...editor.draft, solution: makeMoves(mended.commands) } : editor.draft;
    const { level } = reportOf(draft);
    return level && analysis.best ? withBest(level, analysis.best) : draft;
  }

  private refresh(): void {
    const {
      draft,
      state: { panel, paused },
    } = this.editor;
    const { phase, verdict, broken, shows } = this.analysis.store.getState();
    const { wishes } = this.store.getState();
    const entries = this.agenda.store.getState();
    // The editor's store changes at every move of the pointer.
    const inputs = [draft, panel, paused, phase, verdict, shows, wishes, entries];
    if (inputs.every((input, index) => input === this.inputs[index])) return;
    this.inputs = inputs;

    const isEdited = !this.subject || !playsAlike(draft, this.subject);
    if (this.subject?.solution !== draft.solution || isEdited)
      this.noteIntended(isEdited ? this.subject : undefined, draft);
    this.subject = draft;
    if (isEdited) this.edits++;
    const level = phase === 'waiting' || !this.analysis.isAbout(draft) ? null : reportOf(draft).level;
    if (!level) {
      if (this.store.getState().level || isEdited) this.store.setState({ level, intended: null, needs: {} });
      this.agenda.plan([]);
      return;
    }
    const room = String(this.edits);
    const intended = this.intendedIn(level, `${room} ${level.solution}`);
    const needs = this.needsIn(level, room, isEdited ? {} : this.store.getState().needs);
    this.store.setState({ level, intended, needs });
    const difficulty = entries.rate?.key === room ? entries.rate.result : null;
    const mended = intended?.source === 'mended' ? intended.moves : undefined;
    const isNews = [verdict, difficulty, mended].some((each, index) => each !== this.kept[index]);
    if (isNews && (verdict.verdict === 'solved' || phase === 'done')) {
      this.kept = [verdict, difficulty, mended];
      keepFinding(level, verdict, difficulty, mended);
    }

    const facts: Facts = {
      ...{ room, level, intended, needs, verdict, paused, wishes, entries },
      isSettled: phase === 'done',
      isPanelOpen: panel === 'solver',
      showsIdle: shows.idle,
      breaksAt: broken?.cell,
      guides: {
        intended: () => laidOver(level.rows, this.lastIntended)?.guide,
        shortCut: () => laidOver(level.rows, this.lastShortCut)?.guide,
        last: () => this.analysis.leadFor(level)?.guide,
      },
    };
    this.agenda.plan(tasksFor(facts));
  }

  /** Remembers the last room in which the intended solution worked, to mend it from there. */
  private noteIntended(left: Draft | undefined, draft: Draft): void {
    const { level, intended } = this.store.getState();
    if (left && level && intended && intended.source !== 'solver')
      this.lastIntended = { ...leadOf(level, intended.commands), stored: left.solution };
    // Turning the room rewrites the solution too. Any other new solution has nothing to do with the old.
    if (!left && this.lastIntended?.stored !== draft.solution) this.lastIntended = undefined;
  }

  private intendedIn(level: Level, mendKey: string): Intended | null {
    const before = this.store.getState().intended;
    const { mend } = this.agenda.store.getState();
    const stored = storedEscape(level);
    const tried =
      mend?.key === mendKey && mend.phase !== 'waiting' && mend.phase !== 'running' ? mend : undefined;
    if (!stored && solutionOf(level).length > 0 && !tried) return null;
    const mended =
      tried?.result && skippedBy(level, tried.result.commands, ideaOf(level)).length === 0
        ? tried.result
        : null;
    const escape = stored ?? mended ?? this.analysis.best;
    if (!escape) return null;
    const source = stored ? 'stored' : mended ? 'mended' : 'solver';
    const moves = makeMoves(escape.commands);
    return before?.moves === moves && before.source === source
      ? before
      : { commands: escape.commands, time: escape.time, moves, source };
  }

  /** Joins what the worker has found to what was known, and to what the escapes in hand show. */
  private needsIn(level: Level, room: string, known: Needs): Needs {
    const { needs: entry } = this.agenda.store.getState();
    const needs = { ...known };
    const idea = ideaOf(level);
    const learn = (event: string, need: Needs[string]) => {
      const old = needs[event];
      const isBetter =
        need.needed === false
          ? old?.needed !== false || need.escape.time < old.escape.time
          : old === undefined || (old.needed === null && need.needed);
      if (!isBetter) return;
      needs[event] = need;
      if (need.needed === false) this.lastShortCut = leadOf(level, need.escape.commands);
    };
    if (entry?.key.startsWith(`${room} `))
      for (const [event, need] of Object.entries(entry.result ?? {})) learn(event, need);
    const { best } = this.analysis;
    for (const escape of idea.length > 0 ? [...escapesOf(level), ...(best ? [best] : [])] : [])
      for (const event of skippedBy(level, escape.commands, idea))
        learn(makeEvent(event), { needed: false, escape });
    return Object.keys(needs).every((event) => needs[event] === known[event]) ? known : needs;
  }
}
