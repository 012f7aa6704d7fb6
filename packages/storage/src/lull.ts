/** Longer than the gap between two keys of a word. */
const LULL_MS = 400;
/** So that other tabs keep up with someone who never stops. */
const LONGEST_WAIT_MS = 3000;

interface Waiting<T> {
  readonly key: string;
  readonly callers: ((result: Promise<T>) => void)[];
  readonly deadline: ReturnType<typeof setTimeout>;
  pause?: ReturnType<typeof setTimeout>;
  act: () => Promise<T>;
}

/** Puts an act off until typing pauses or the tab is left. Of a run under one key, only the last is done. */
export class Lull<T> {
  private waiting: Waiting<T> | undefined;

  /** Every caller of a run gets the result of its last act. */
  after(key: string, act: () => Promise<T>): Promise<T> {
    if (this.waiting?.key !== key) this.end();
    const waiting = (this.waiting ??= this.begin(key, act));
    waiting.act = act;
    clearTimeout(waiting.pause);
    waiting.pause = setTimeout(this.end, LULL_MS);
    return new Promise((resolve) => waiting.callers.push(resolve));
  }

  /** Does at once whatever is waiting. */
  readonly end = (): void => {
    const { waiting } = this;
    if (!waiting) return;
    this.waiting = undefined;
    clearTimeout(waiting.pause);
    clearTimeout(waiting.deadline);
    const result = waiting.act();
    for (const resolve of waiting.callers) resolve(result);
  };

  private begin(key: string, act: () => Promise<T>): Waiting<T> {
    for (const name of ['blur', 'pagehide']) window.addEventListener(name, this.end);
    return { key, act, callers: [], deadline: setTimeout(this.end, LONGEST_WAIT_MS) };
  }
}
