import { attemptOf, commandsOf, pace, play, type Session } from '@critical-mass/core';
import { solutionOf, type Level } from '@critical-mass/level';
import type { Guide, Verdict } from '@critical-mass/solver';
import { guideFromKeys, guideOf } from '@critical-mass/solver/guide';
import type { Team } from '@critical-mass/solver/team';
import { restOf, type Plans } from './plans.ts';

const SECONDS = { glance: 1.5, hint: 2, stubborn: 12, polish: 0.6, rewind: 0.7, pace: 0.7 };

/** A `stubborn` search follows a hint that found nothing. */
export type Effort = 'glance' | 'hint' | 'stubborn';

/** A team of searches, on threads that `stop` ends. */
export type Searcher = Pick<Team, 'search' | 'cancel'> & { stop(): void };

/** Puts the coach's questions to the solver, and adds every escape that it finds to the plans. */
export class Scout {
  readonly solver: Searcher;
  private readonly level: Level;
  private readonly plans: Plans;
  private storedGuide: Guide | undefined;

  constructor(level: Level, plans: Plans, solver: Searcher) {
    this.level = level;
    this.plans = plans;
    this.solver = solver;
  }

  /** Whether there is a way out from the session's position. For a hint, it also cuts the detours out of it. */
  async explore(session: Session, effort: Effort, signal: AbortSignal): Promise<Verdict> {
    if (!this.plans.at(session.now)) {
      const verdict = await this.ask(session, effort, signal);
      if (verdict.verdict !== 'solved' || effort === 'glance') return verdict;
    }
    return this.ask(session, 'polish', signal);
  }

  /** Counts the commands back to the last position known to be winnable: at once, then nearer, by halves. */
  async *waysBack(session: Session, signal: AbortSignal): AsyncGenerator<number | null> {
    const frames = attemptOf(session);
    let good = frames.findLastIndex((frame) => this.plans.at(frame));
    let bad = frames.length - 1;
    for (;;) {
      yield good < 0 ? null : frames.length - 1 - good;
      const middle = Math.floor((good + bad) / 2);
      const now = frames[middle];
      if (!now || middle === good) return;
      const { verdict } = await this.ask({ ...session, now }, 'rewind', signal);
      if (verdict === 'solved') good = middle;
      else bad = middle;
    }
  }

  /** Pace seeks only safety, so it can waste a fuse that the plan needs, or end on the wrong side of a blast. */
  async canPace(session: Session, signal: AbortSignal): Promise<boolean> {
    const pacing = pace(session.now.game);
    if (!pacing.ok) return false;
    const { verdict } = await this.ask(play(session, pacing.commands).session, 'pace', signal);
    return verdict === 'solved';
  }

  /** Rejects once the signal is aborted, so that no late answer reaches the player. */
  private async ask(session: Session, purpose: keyof typeof SECONDS, signal: AbortSignal): Promise<Verdict> {
    signal.throwIfAborted();
    const plan = this.plans.at(session.now);
    // The nearest plan has already failed a stubborn search once.
    const guide = () =>
      (purpose === 'stubborn' ? undefined : this.nearestGuide(session)) ?? this.stored(session);
    const verdict = await this.solver.search({
      setup: this.level,
      played: commandsOf(session),
      budget: { seconds: SECONDS[purpose], ...(plan ? { known: restOf(plan) } : { guide: guide() }) },
      wantsAny: purpose !== 'polish',
    });
    if (verdict?.verdict === 'solved') this.plans.learn(session, verdict.commands, verdict.time);
    signal.throwIfAborted();
    return verdict ?? { verdict: 'unknown' };
  }

  /** What was left of the plan where the player strayed from it. */
  private nearestGuide(session: Session): Guide | undefined {
    const frame = attemptOf(session).findLast((each) => this.plans.at(each));
    const plan = frame && this.plans.at(frame);
    return plan && guideOf(frame.game, restOf(plan));
  }

  /** In a test of a room that is being edited, the stored solution may no longer escape. */
  private stored({ first }: Session): Guide | undefined {
    if (this.level.solution) this.storedGuide ??= guideFromKeys(first.game, solutionOf(this.level));
    return this.storedGuide;
  }
}
