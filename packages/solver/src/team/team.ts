import type { Question } from '../problem.ts';
import type { Progress, Verdict } from '../verdict.ts';
import type { Assignment, Member, Outcome } from './member.ts';
import { isBetter, isWorthReporting, NO_PROGRESS } from './progress.ts';

export type { Assignment, Member };

export interface TeamQuestion extends Assignment {
  readonly budget: Omit<Question, 'role' | 'rival'>;
  /** Any escape will do, so the search stops at the first. */
  readonly wantsAny?: boolean;
}

/** For all the members' tables together. With a runtime for each thread, this keeps a process under 512 MB. */
const TEAM_MEGABYTES = 160;

/** Each role, and its share of the memory. A proof has to keep every position, so it gets most. */
const ROLES = [
  { role: 'escapes', share: 0.2 },
  { role: 'proofs', share: 0.8 },
] as const;

/** The time that a search gets even if starting its thread has used up the budget. */
const LEAST_SECONDS = 0.05;
/** A timer that is set for longer goes off at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How many members a machine has use for. */
export const teamSize = (cores: number) => (cores >= ROLES.length ? ROLES.length : 1);

/** Puts one question to searches that run side by side, and makes one answer of theirs. It does no searching itself. */
export class Team {
  private readonly members: readonly Member[];
  private cancelRunning: (() => void) | undefined;

  constructor(members: readonly Member[]) {
    this.members = members;
  }

  /** Gives null if a later search, or `cancel`, has replaced this one. Rejects if a member fails. */
  search(question: TeamQuestion, onProgress?: (progress: Progress) => void): Promise<Verdict | null> {
    this.cancel();
    const { members } = this;
    const began = performance.now();
    const elapsed = () => (performance.now() - began) / 1000;
    const positions = members.map(() => 0);
    let [progress, reported] = [NO_PROGRESS, NO_PROGRESS];
    let deadline: ReturnType<typeof setTimeout> | undefined;
    let searching = members.length;

    return new Promise((resolve, reject) => {
      const cancel = (this.cancelRunning = () => finish(null));
      const isRunning = () => this.cancelRunning === cancel;
      const stop = () => {
        if (!isRunning()) return;
        this.cancelRunning = undefined;
        clearTimeout(deadline);
        for (const member of members) member.cancel();
      };
      const finish = (verdict: Verdict | null) => {
        stop();
        resolve(verdict);
      };
      const fail = (error: Error) => {
        stop();
        reject(error);
      };
      const settleForBest = () => finish(progress.best ?? { verdict: 'unknown' });

      const merge = (index: number, news: Progress) => {
        if (!isRunning()) return;
        // The team keeps the time itself, because a member may have started late, or be in a long turn.
        deadline ??= timer(Math.max(LEAST_SECONDS, question.budget.seconds - elapsed()), settleForBest);
        positions[index] = news.positions;
        const better = isBetter(news, progress) ? news.best : null;
        const guideBreaks = progress.guideBreaks ?? news.guideBreaks;
        progress = {
          best: better ?? progress.best,
          positions: positions.reduce((sum, count) => sum + count),
          seconds: elapsed(),
          ...(guideBreaks && { guideBreaks }),
        };
        if (better) for (const rival of members.toSpliced(index, 1)) rival.offer(better.commands);
        if (isWorthReporting(progress, reported)) onProgress?.((reported = progress));
      };
      const hear = (index: number, news: Progress) => {
        merge(index, news);
        if (question.wantsAny && progress.best) settleForBest();
      };
      const conclude = (index: number, { verdict, progress: last }: Outcome) => {
        merge(index, { ...last, best: verdict.verdict === 'solved' ? verdict : null });
        if (isProof(verdict)) finish(verdict);
        else if (--searching === 0) settleForBest();
      };

      for (const [index, member] of members.entries()) {
        member
          .search(assign(question, index, members.length), (news) => hear(index, news))
          .then((outcome) => outcome && conclude(index, outcome))
          .catch(fail);
      }
    });
  }

  cancel(): void {
    this.cancelRunning?.();
  }
}

function assign({ setup, played, budget }: TeamQuestion, index: number, members: number): Assignment {
  const part = members > 1 ? ROLES[index] : undefined;
  if (!part) return { setup, played, budget };
  const megabytes = (budget.megabytes ?? TEAM_MEGABYTES) * part.share;
  return { setup, played, budget: { ...budget, role: part.role, megabytes } };
}

const isProof = (verdict: Verdict) =>
  verdict.verdict === 'unsolvable' || (verdict.verdict === 'solved' && verdict.optimal);

const timer = (seconds: number, ring: () => void) =>
  setTimeout(ring, Math.min(seconds * 1000, LONGEST_TIMER_MS));
