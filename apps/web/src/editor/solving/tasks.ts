import type { Cell } from '@critical-mass/core';
import {
  escapesOf,
  ideaOf,
  makeEvent,
  skippedBy,
  solutionOf,
  type Escape,
  type Level,
} from '@critical-mass/level';
import type { Guide, Verdict } from '@critical-mass/solver';
import type { Needs } from '@critical-mass/solver/analysis';
import { storedEscape } from '../../library/named-solutions.ts';
import type { PausedTest } from '../model/editor.ts';
import { resumed } from '../test-run.ts';
import { isBusy, type Entries, type Task } from './agenda.ts';

const SECONDS = { needs: 5, suggestions: 10, ways: 10, pieces: 10, finish: 5 };

/** The solution whose story is told: the stored one, that one mended, or failing both the solver's best. */
export interface Intended extends Escape {
  readonly moves: string;
  readonly source: 'stored' | 'mended' | 'solver';
}

/** The parts of the panel that are open, and what has been asked for in them. */
export interface Wishes {
  readonly suggestions: boolean;
  /** The event whose short cut is to be closed. */
  readonly cure: string | null;
  readonly ways: boolean;
  readonly solutions: boolean;
  readonly layers: boolean;
  /** The test that the solver is to finish. */
  readonly finish: PausedTest | null;
}

export interface Facts {
  /** Changes whenever the room plays differently. */
  readonly room: string;
  readonly level: Level;
  readonly verdict: Verdict;
  /** Whether the search for the verdict has ended. */
  readonly isSettled: boolean;
  readonly breaksAt: Cell | undefined;
  readonly intended: Intended | null;
  readonly needs: Needs;
  readonly paused: PausedTest | null;
  readonly wishes: Wishes;
  readonly isPanelOpen: boolean;
  readonly showsIdle: boolean;
  readonly entries: Entries;
  readonly guides: Record<'intended' | 'shortCut' | 'last', () => Guide | undefined>;
}

/** What there is to find out about a room, the most urgent first. */
export function tasksFor(facts: Facts): Task[] {
  return [finish, mend, needs, rate, suggestions, ways, pieces].flatMap((task) => task(facts) ?? []);
}

function finish({ room, level, paused, wishes, guides }: Facts): Task | null {
  const test = paused && wishes.finish === paused ? resumed(paused, level) : null;
  if (!test) return null;
  return {
    ...{ name: 'solve', key: `${room} ${paused?.leftAt}`, seconds: SECONDS.finish, isReady: true },
    question: (seconds) => ({ setup: test.level, played: test.commands, guide: guides.last(), seconds }),
  };
}

function mend({ room, level, guides }: Facts): Task | null {
  const keys = solutionOf(level);
  if (keys.length === 0 || storedEscape(level)) return null;
  return {
    ...{ name: 'mend', key: `${room} ${level.solution}`, seconds: 1, isReady: true },
    question: () => ({ setup: level, keys, guide: guides.intended() }),
  };
}

/** Proving the best time takes most of two cores. A check that ran beside it, and left something open, gets a second turn. */
function needsKey({ room, level, verdict, entries: { needs: entry } }: Facts): string {
  const first = `${room} ${level.idea.join(' ')}`;
  if (verdict.verdict !== 'solved' || !verdict.optimal) return first;
  const isLeftOpen =
    entry?.phase === 'done' && Object.values(entry.result ?? {}).some(({ needed }) => needed === null);
  return entry?.key === first && !isLeftOpen ? first : `${first} alone`;
}

function needs(facts: Facts): Task | null {
  const { level, verdict, needs: known, guides } = facts;
  if (level.idea.length === 0 || verdict.verdict === 'unsolvable') return null;
  const escapes = Object.values(known).flatMap((need) => (need.needed === false ? need.escape : []));
  return {
    ...{ name: 'needs', key: needsKey(facts), seconds: SECONDS.needs },
    // In a room with no way out, every event is needed.
    isReady: verdict.verdict === 'solved',
    question: (seconds) => ({
      ...{ setup: level, seconds, escapes, guide: guides.shortCut() },
      events: ideaOf(level).filter((event) => known[makeEvent(event)]?.needed !== true),
    }),
  };
}

function rate({ room, level, verdict }: Facts): Task | null {
  if (verdict.verdict !== 'solved') return null;
  return {
    name: 'rate',
    key: room,
    seconds: 2,
    isReady: true,
    question: () => ({ setup: level, known: verdict.commands }),
  };
}

/** The events of the idea that no known escape skips. */
const soundEvents = ({ level, needs: known }: Facts) =>
  ideaOf(level).filter((event) => known[makeEvent(event)]?.needed !== false);

/** A way out for a room with none, a cure for a room with a short cut, and for any other room something harder. */
function suggestions(facts: Facts): Task | null {
  const { room, level, verdict, intended, wishes, entries, isSettled, isPanelOpen } = facts;
  if (!wishes.suggestions) return null;
  const [setup, idea, seconds] = [level, ideaOf(level), SECONDS.suggestions];
  if (verdict.verdict !== 'solved') {
    const question = (seconds: number) => ({
      setup,
      idea,
      seconds,
      guide: facts.guides.last(),
      breaksAt: facts.breaksAt,
    });
    return { name: 'rescues', key: room, seconds, isReady: isSettled && isPanelOpen, question };
  }
  if (!intended) return null;
  // The solver's way stands in for an intended solution that is past mending, but a cure should bring that back.
  const isBroken = intended.source === 'solver' && level.solution !== '';
  const unshown = isBroken ? [] : skippedBy(level, intended.commands, idea);
  const curable = idea.flatMap((event) => {
    const need = facts.needs[makeEvent(event)];
    return need?.needed === false && !unshown.includes(event)
      ? { event, shortCut: need.escape.commands }
      : [];
  });
  const chosen = curable.find(({ event }) => makeEvent(event) === wishes.cure) ?? curable[0];
  const sound = soundEvents(facts);
  const key = `${room} ${level.idea.join(' ')} ${intended.source === 'solver' ? '' : intended.moves}`;
  const common = { setup, idea, intended: intended.commands };
  if (chosen) {
    const { event, shortCut } = chosen;
    const question = (seconds: number) => ({
      ...{ ...common, wanted: [event, ...sound], shortCut, seconds },
      ...(isBroken && { intended: solutionOf(level), guide: facts.guides.intended() }),
    });
    return { name: 'cures', key: `${key} ${makeEvent(event)}`, seconds, isReady: isPanelOpen, question };
  }
  const isReady = isPanelOpen && !isBusy(entries.needs) && (isSettled || intended.source !== 'solver');
  return {
    name: 'harder',
    key,
    seconds,
    isReady,
    question: (seconds) => ({ ...common, wanted: sound, seconds }),
  };
}

function ways({ room, level, verdict, intended, wishes, isSettled, isPanelOpen }: Facts): Task | null {
  if (!wishes.ways || !intended || verdict.verdict !== 'solved') return null;
  return {
    ...{ name: 'ways', key: `${room} ${intended.moves}`, seconds: SECONDS.ways },
    isReady: isPanelOpen && (isSettled || intended.source !== 'solver'),
    question: (seconds) => ({ setup: level, intended, escapes: [verdict, ...escapesOf(level)], seconds }),
  };
}

function pieces(facts: Facts): Task | null {
  const { room, level, verdict, showsIdle, isSettled } = facts;
  if (!showsIdle || (isSettled && verdict.verdict !== 'solved')) return null;
  const guarded = soundEvents(facts);
  const best = verdict.verdict === 'solved' ? `${verdict.time} ${verdict.optimal}` : '';
  return {
    ...{
      name: 'pieces',
      key: `${room} ${best} ${guarded.map(makeEvent).join(' ')}`,
      seconds: SECONDS.pieces,
    },
    isReady: isSettled,
    question: (seconds) => ({ setup: level, verdict, guarded, seconds }),
  };
}
