import { escapesOf, type Level } from '@critical-mass/level';
import { useEffect, useState } from 'react';
import { Solver } from '../solver/solver.ts';
import { findingOn, keepFinding, type Finding } from './findings.ts';

const SECONDS_A_ROOM = 2;
/** Rows that are only scrolled past are not worth a search. */
const SETTLE_MS = 400;

const isComplete = (finding: Finding | null) =>
  finding && (finding.verdict !== 'solved' || finding.difficulty !== null);

/** The rooms on the screen that nothing is known of yet, and what to call for each. One worker takes them in turn. */
const waiting = new Map<(finding: Finding | null) => void, Level>();
let solver: Solver | undefined;

async function surveyAll(): Promise<void> {
  const own = (solver = new Solver());
  try {
    for (const [show, setup] of waiting) {
      let finding = findingOn(setup);
      if (!isComplete(finding)) finding = await survey(own, setup, finding);
      show(finding);
      waiting.delete(show);
    }
  } catch {
    // The list was left, or the worker died. A card then says what the room itself holds.
    if (solver === own) for (const show of waiting.keys()) show(null);
  } finally {
    own.stop();
    if (solver === own) solver = undefined;
  }
}

async function survey(worker: Solver, setup: Level, earlier: Finding | null): Promise<Finding | null> {
  const [known] = [...escapesOf(setup), ...(earlier?.best ? [earlier.best] : [])].sort(
    (a, b) => a.time - b.time,
  );
  const verdict = (await worker.work('solve', { setup, known: known?.commands, seconds: SECONDS_A_ROOM }))
    ?.result;
  if (!verdict) return null;
  const best = verdict.verdict === 'solved' ? verdict : null;
  const difficulty = (best && (await worker.work('rate', { setup, known: best.commands })))?.result ?? null;
  keepFinding(setup, verdict, difficulty);
  return { verdict: verdict.verdict, best, difficulty };
}

/** What the solver knows of a room, which it is asked to find out if need be. Undefined while it is at that. */
export function useFinding(level: Level): Finding | null | undefined {
  const [found, setFound] = useState<{ level: Level; finding: Finding | null }>();
  const [stored] = useState(() => new WeakMap<Level, Finding | null>());
  if (!stored.has(level)) stored.set(level, findingOn(level));
  const known = stored.get(level) ?? null;
  useEffect(() => {
    if (isComplete(known)) return undefined;
    const show = (finding: Finding | null) => setFound({ level, finding });
    const timer = setTimeout(() => {
      waiting.set(show, level);
      if (!solver) void surveyAll();
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      if (!waiting.delete(show) || waiting.size > 0) return;
      solver?.stop();
      solver = undefined;
    };
  }, [level, known]);
  return found?.level === level ? (found.finding ?? known) : (known ?? undefined);
}
