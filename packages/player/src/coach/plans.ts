import {
  attemptOf,
  commandsOf,
  type Command,
  type Frame,
  type Game,
  type Session,
} from '@critical-mass/core';

/** A way out from one position. */
export interface Plan {
  /** A whole escape, from second 0, which all the positions along it share. */
  readonly escape: readonly Command[];
  /** How many of its commands lead to this position. */
  readonly done: number;
  /** The clock at the escape. */
  readonly time: number;
  /** A plan that the player has been shown is kept to, so that hints never change their mind. */
  readonly isShown?: boolean;
}

export const restOf = ({ escape, done }: Plan): Command[] => escape.slice(done);

/** The positions known to be winnable, each with its way out. */
export class Plans {
  private readonly byGame = new WeakMap<Game, Plan>();

  at({ game }: Frame): Plan | undefined {
    return this.byGame.get(game);
  }

  /** Takes in an escape from the session's present position, which is one from every position before it too. */
  learn(session: Session, commands: readonly Command[], time: number): void {
    const escape = [...commandsOf(session), ...commands];
    for (const [done, frame] of attemptOf(session).entries()) {
      const plan = this.at(frame);
      if (!plan || (!plan.isShown && time < plan.time)) this.byGame.set(frame.game, { escape, done, time });
    }
  }

  /** A plan stays good for as long as the player keeps to it. */
  follow(frames: readonly Frame[]): void {
    for (const frame of frames) {
      const plan = frame.previous && this.at(frame.previous);
      if (plan?.escape[plan.done] === frame.cause && (plan.isShown || !this.at(frame)))
        this.byGame.set(frame.game, { ...plan, done: plan.done + 1 });
    }
  }

  markShown(frame: Frame): void {
    const plan = this.at(frame);
    if (plan) this.byGame.set(frame.game, { ...plan, isShown: true });
  }
}
