import { attemptOf, commandsOf, seek, type Command, type Frame, type Session } from '@critical-mass/core';
import { parOf, solutionOf } from '@critical-mass/level';
import type { Reason, Verdict } from '@critical-mass/solver';
import { hintOf, rejoin, type Hint } from '@critical-mass/solver/insight';
import { createStore } from 'zustand';
import type { Solver } from '../solver/solver.ts';
import { stepBetween, type Player } from './player.ts';

/** The coach thinks only once the player has paused. */
const IDLE_MS = 700;
const SECONDS = { glance: 1.5, hint: 2, stubbornHint: 12, rewind: 0.7 };

export type Advice =
  | { readonly type: 'thinking' | 'stumped' | 'crashed' }
  | { readonly type: 'nudge' | 'moves'; readonly hint: Hint }
  /** `back` counts the commands since the last position known to be winnable. */
  | { readonly type: 'lost'; readonly reason: Reason; readonly back: number | null };

/** Gives hints from where the player stands, and notices when the room can no longer be won. */
export class Coach {
  readonly store = createStore<{ advice: Advice | null }>(() => ({ advice: null }));
  private readonly player: Player;
  private solver: Promise<Solver> | undefined;
  /** A way out from each position known to have one. */
  private readonly plans = new WeakMap<Frame['game'], readonly Command[]>();
  private readonly winnable = new WeakSet<Frame['game']>();
  /** Positions on a plan that the player has been shown. It is kept to, so that hints never change their mind. */
  private readonly isHinted = new WeakSet<Frame['game']>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private ticket = 0;

  constructor(player: Player) {
    this.player = player;
    if (parOf(player.level) !== null) this.learn(this.session.first, solutionOf(player.level));
  }

  /** Follows the game until the returned function is called. */
  watch(warnsOfLoss: boolean): () => void {
    const glance = () => {
      const {
        session: { now },
        playback,
      } = this.player.store.getState();
      if (!warnsOfLoss || playback || now.game.status !== 'playing' || this.plans.has(now.game)) return;
      this.timer = setTimeout(() => void this.think(SECONDS.glance, { wantsAny: true }), IDLE_MS);
    };
    const unsubscribe = this.player.store.subscribe(({ session }, before) => {
      if (session.now === before.session.now) return;
      const { advice } = this.store.getState();
      this.interrupt();
      const plan = this.planAt(session.now);
      // Moves that are being followed stay on show until their deed is done.
      const isFollowing =
        advice?.type === 'moves' &&
        advice.hint.commands.length > 1 &&
        session.now.previous === before.session.now;
      const hint = isFollowing && plan && hintOf(session.now.game, plan);
      // Whatever follows a lost position is lost too.
      const onward = advice?.type === 'lost' && stepBetween(before.session.now, session.now);
      if (onward && session.now.game.status === 'playing') {
        this.store.setState({
          advice: { ...advice, back: advice.back === null ? null : advice.back + onward.length },
        });
      } else {
        this.store.setState({ advice: hint ? { type: 'moves', hint } : null });
        glance();
      }
    });
    if (this.session.now.depth > 0) glance();
    return () => {
      unsubscribe();
      this.interrupt();
      void this.solver?.then((solver) => solver.stop());
    };
  }

  /** The first call gives a nudge, and the next the moves. */
  async hint(): Promise<void> {
    const { advice } = this.store.getState();
    const { now } = this.session;
    if (now.game.status !== 'playing' || advice?.type === 'thinking' || advice?.type === 'lost') return;
    this.interrupt();
    const { ticket } = this;
    if (advice?.type !== 'nudge' && advice?.type !== 'moves' && !this.isHinted.has(now.game)) {
      this.store.setState({ advice: { type: 'thinking' } });
      const isStubborn = advice?.type === 'stumped';
      await this.think(isStubborn ? SECONDS.stubbornHint : SECONDS.hint, { wantsAny: isStubborn });
      if (ticket !== this.ticket || this.store.getState().advice?.type === 'lost') return;
    }
    const plan = this.plans.get(now.game);
    const hint = plan && hintOf(now.game, plan);
    if (hint) {
      this.isHinted.add(now.game);
      this.player.markHinted();
      this.store.setState({ advice: { type: advice && 'hint' in advice ? 'moves' : 'nudge', hint } });
    } else if (this.store.getState().advice?.type === 'thinking')
      this.store.setState({ advice: { type: 'stumped' } });
  }

  rewind(): void {
    const { advice } = this.store.getState();
    const back = advice?.type === 'lost' ? advice.back : null;
    if (back !== null) this.player.travel((session) => seek(session, -back));
  }

  private get session(): Session {
    return this.player.session;
  }

  private interrupt(): void {
    this.ticket++;
    clearTimeout(this.timer);
    void this.solver?.then((solver) => solver.cancel());
  }

  private learn(frame: Frame, plan: readonly Command[]): void {
    this.plans.set(frame.game, plan);
    // Whatever led to a winnable position was winnable too.
    for (const { game } of attemptOf({ ...this.session, now: frame })) this.winnable.add(game);
  }

  /** A plan stays good for as long as the player keeps to it. */
  private planAt({ game, cause, previous }: Frame): readonly Command[] | undefined {
    const before = previous && this.plans.get(previous.game);
    if (previous && before?.[0] === cause && !this.plans.has(game)) {
      this.plans.set(game, before.slice(1));
      this.winnable.add(game);
      if (this.isHinted.has(previous.game)) this.isHinted.add(game);
    }
    return this.plans.get(game);
  }

  private async ask(frame: Frame, seconds: number, wantsAny: boolean): Promise<Verdict | null> {
    const { ticket } = this;
    const solver = await (this.solver ??= import('../solver/solver.ts').then(({ Solver }) => new Solver()));
    if (ticket !== this.ticket) return null;
    const first = this.session.first.game;
    const played = commandsOf({ ...this.session, now: frame });
    const budget = {
      seconds,
      known: this.plans.get(frame.game) ?? rejoin(frame.game, first, this.plans.get(first) ?? []),
    };
    const verdict = await solver.search({ setup: this.player.level, played, budget, wantsAny });
    if (verdict?.verdict === 'solved') this.learn(frame, verdict.commands);
    return ticket === this.ticket ? verdict : null;
  }

  private async think(seconds: number, { wantsAny }: { wantsAny: boolean }): Promise<void> {
    const { ticket } = this;
    try {
      const verdict = await this.ask(this.session.now, seconds, wantsAny);
      if (verdict?.verdict === 'unsolvable') await this.findWayBack(verdict.reason);
    } catch {
      const isAwaited = ticket === this.ticket && this.store.getState().advice?.type === 'thinking';
      if (isAwaited) this.store.setState({ advice: { type: 'crashed' } });
    }
  }

  /** Offers the last winnable position at once, then narrows down the fatal move by halves. */
  private async findWayBack(reason: Reason): Promise<void> {
    const frames = attemptOf(this.session);
    let good = frames.findLastIndex(({ game }) => this.winnable.has(game));
    let bad = frames.length - 1;
    for (;;) {
      this.store.setState({
        advice: { type: 'lost', reason, back: good < 0 ? null : frames.length - 1 - good },
      });
      const middle = Math.floor((good + bad) / 2);
      const frame = frames[middle];
      if (!frame || middle === good) return;
      const verdict = await this.ask(frame, SECONDS.rewind, true);
      if (!verdict) return;
      if (verdict.verdict === 'solved') good = middle;
      else bad = middle;
    }
  }
}
