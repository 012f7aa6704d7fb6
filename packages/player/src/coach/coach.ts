import { seek, type Frame } from '@critical-mass/core';
import { escapesOf } from '@critical-mass/level';
import type { Reason } from '@critical-mass/solver';
import { hintOf, type Hint } from '@critical-mass/solver/insight';
import { createStore } from 'zustand';
import { Plans, restOf } from './plans.ts';
import { stepBetween, type Player } from '../player.ts';
import type { Effort, Scout, Searcher } from './scout.ts';

/** The coach thinks only once the player has paused. */
const IDLE_MS = 700;

/** `back` counts the commands since the last position known to be winnable. */
export type Advice =
  | { readonly type: 'thinking' | 'crashed' }
  | { readonly type: 'author'; readonly text: string; readonly number: number; readonly count: number }
  | { readonly type: 'nudge' | 'moves'; readonly hint: Hint; readonly canPace?: boolean }
  | { readonly type: 'stumped'; readonly back: number | null; readonly canSearchLonger: boolean }
  | { readonly type: 'lost'; readonly reason: Reason; readonly back: number | null };

/** Gives hints from where the player stands, and notices when the room can no longer be won. */
export class Coach {
  readonly store = createStore<{ advice: Advice | null }>(() => ({ advice: null }));
  private readonly player: Player;
  private readonly startSolver: () => Promise<Searcher>;
  private readonly plans = new Plans();
  private authorsGiven = 0;
  private scout: Scout | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private thought = new AbortController();

  constructor(player: Player, startSolver: () => Promise<Searcher>) {
    this.player = player;
    this.startSolver = startSolver;
    const { level, session } = player;
    // The intended solution comes first, so that a hint does not teach a short cut.
    const [stored] = escapesOf(level);
    if (stored) this.plans.learn({ ...session, now: session.first }, stored.commands, stored.time);
  }

  /** Follows the game until the returned function is called. */
  watch(warnsOfLoss: boolean): () => void {
    const glance = () => {
      const { session, playback } = this.player.store.getState();
      const { now } = session;
      if (warnsOfLoss && !playback && now.game.status === 'playing' && !this.plans.at(now))
        this.timer = setTimeout(() => void this.think('glance'), IDLE_MS);
    };
    const unsubscribe = this.player.store.subscribe(({ session: { now } }, before) => {
      if (now === before.session.now) return;
      this.interrupt();
      const step = stepBetween(before.session.now, now);
      this.plans.follow(step ?? []);
      const advice = step && now.game.status === 'playing' ? this.adviceAfter(step.length, now) : null;
      this.say(advice);
      if (!advice || advice.type === 'author') glance();
    });
    if (this.player.session.now.depth > 0) glance();
    return () => {
      unsubscribe();
      this.interrupt();
      this.scout?.solver.stop();
    };
  }

  /** The author's hints come first, one a call. After them a call gives a nudge, and the next the moves. */
  async hint(): Promise<void> {
    const { advice } = this;
    const { session } = this.player;
    const { now } = session;
    if (now.game.status !== 'playing' || advice?.type === 'thinking' || advice?.type === 'lost') return;
    if (advice?.type === 'moves' && advice.canPace) return;
    this.interrupt();
    const { hints } = this.player.level;
    const text = hints[this.authorsGiven];
    if (text !== undefined) {
      this.player.countHint();
      this.say({ type: 'author', text, number: ++this.authorsGiven, count: hints.length });
      return;
    }
    const { signal } = this.thought;
    if (!this.plans.at(now)?.isShown) {
      this.say({ type: 'thinking' });
      await this.think(advice?.type === 'stumped' ? 'stubborn' : 'hint');
    }
    const hint = this.hintAt(now);
    if (!hint || signal.aborted) return;
    this.plans.markShown(now);
    this.player.countHint();
    const type = advice && 'hint' in advice ? 'moves' : 'nudge';
    this.say({ type, hint });
    if (type === 'moves' && hint.nudge.type === 'wait')
      await this.consult(async (scout) => {
        if (await scout.canPace(session, signal)) this.say({ type, hint, canPace: true });
      });
  }

  rewind(): void {
    const { advice } = this;
    const back = advice && 'back' in advice && advice.back;
    if (back) this.player.travel((session) => seek(session, -back));
  }

  private get advice(): Advice | null {
    return this.store.getState().advice;
  }

  private say(advice: Advice | null): void {
    this.store.setState({ advice });
  }

  private hintAt(frame: Frame): Hint | null {
    const plan = this.plans.at(frame);
    return plan ? hintOf(frame.game, restOf(plan)) : null;
  }

  /** What still holds of the advice once this many more commands have led to `now`. */
  private adviceAfter(commands: number, now: Frame): Advice | null {
    const { advice } = this;
    // The author's words are about the room, not the position, and take time to think over.
    if (advice?.type === 'author') return advice;
    // Whatever follows a lost position is lost too.
    if (advice?.type === 'lost') return { ...advice, back: advice.back && advice.back + commands };
    // Moves that are being followed stay on show until their deed is done.
    const isFollowing =
      advice?.type === 'moves' && advice.hint.commands.length > commands && this.plans.at(now)?.isShown;
    const hint = isFollowing && this.hintAt(now);
    return hint ? { type: 'moves', hint } : null;
  }

  private interrupt(): void {
    this.thought.abort();
    this.thought = new AbortController();
    clearTimeout(this.timer);
    this.scout?.solver.cancel();
  }

  /** A glance speaks only of a proved loss. */
  private think(effort: Effort): Promise<void> {
    const { session } = this.player;
    const { signal } = this.thought;
    return this.consult(async (scout) => {
      const verdict = await scout.explore(session, effort, signal);
      if (verdict.verdict === 'solved' || (verdict.verdict === 'unknown' && effort === 'glance')) return;
      for await (const back of scout.waysBack(session, signal))
        this.say(
          'reason' in verdict
            ? { type: 'lost', reason: verdict.reason, back }
            : { type: 'stumped', back, canSearchLonger: effort !== 'stubborn' },
        );
    });
  }

  /** The scout and its solver are loaded at first use, as a shared link must open without them. */
  private async consult(task: (scout: Scout) => Promise<void>): Promise<void> {
    const { signal } = this.thought;
    try {
      const { Scout } = await import('./scout.ts');
      const solver = this.scout?.solver ?? (await this.startSolver());
      await task((this.scout ??= new Scout(this.player.level, this.plans, solver)));
    } catch {
      if (!signal.aborted && this.advice?.type === 'thinking') this.say({ type: 'crashed' });
    }
  }
}
