import { openSession, play, redo, restart, undo } from '@critical-mass/core';
import type { Command, Frame, Session } from '@critical-mass/core';
import type { Content, Level } from '@critical-mass/level';
import { english } from '@critical-mass/words/en';

export type Action = Command | 'undo' | 'redo' | 'restart';

const HISTORY = {
  undo: { apply: undo, refusal: 'There is nothing to undo.' },
  redo: { apply: redo, refusal: 'There is nothing to redo.' },
  restart: { apply: restart, refusal: 'This is the start already.' },
};

/** A player's way through the levels of one input, in order. */
export class Playthrough {
  readonly #content: Content;
  #index = 0;
  #session: Session;

  constructor(content: Content) {
    this.#content = content;
    this.#session = openSession(this.level);
  }

  get level(): Level {
    const level = this.#content.levels[this.#index];
    if (!level) throw new Error('There is no level to play.');
    return level;
  }

  get now(): Frame {
    return this.#session.now;
  }

  get hasEscaped(): boolean {
    return this.now.game.status === 'escaped';
  }

  get isLastLevel(): boolean {
    return this.#index === this.#content.levels.length - 1;
  }

  get heading(): string {
    const { pack, levels } = this.#content;
    const author = this.level.author || pack?.author;
    const title = `${this.level.title || 'Untitled room'}${author ? `, by ${author}` : ''}`;
    if (!pack) return title;
    return `${pack.title && `${pack.title}: `}Level ${this.#index + 1} of ${levels.length}: ${title}`;
  }

  nextLevel(): void {
    this.#index++;
    this.#session = openSession(this.level);
  }

  /** Gives the reason if the action is refused, and otherwise null. */
  act(action: Action): string | null {
    const before = this.#session;
    if (action === 'undo' || action === 'redo' || action === 'restart') {
      this.#session = HISTORY[action].apply(before);
      return this.#session === before ? HISTORY[action].refusal : null;
    }
    const { session, refusal } = play(before, [action]);
    this.#session = session;
    return refusal && english.refusal(refusal);
  }
}
