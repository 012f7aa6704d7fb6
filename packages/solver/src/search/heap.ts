/** A priority queue, least first. */
export class Heap<T> {
  private readonly keys: number[] = [];
  private readonly values: T[] = [];

  get size(): number {
    return this.keys.length;
  }

  /** The least key; Infinity when it is empty. */
  get least(): number {
    return this.keys[0] ?? Infinity;
  }

  add(value: T, key: number): void {
    const { keys, values } = this;
    let at = keys.length;
    while (at > 0) {
      const above = (at - 1) >> 1;
      const keyAbove = keys[above] ?? 0;
      if (keyAbove < key) break;
      keys[at] = keyAbove;
      values[at] = values[above] ?? value;
      at = above;
    }
    keys[at] = key;
    values[at] = value;
  }

  take(): T | undefined {
    const { keys, values } = this;
    const first = values[0];
    const key = keys.pop() ?? 0;
    const value = values.pop();
    const { length } = keys;
    if (value === undefined || length === 0) return first;
    let at = 0;
    for (let below = 1; below < length; below = at * 2 + 1) {
      if (below + 1 < length && (keys[below + 1] ?? 0) < (keys[below] ?? 0)) below++;
      if ((keys[below] ?? 0) >= key) break;
      keys[at] = keys[below] ?? 0;
      values[at] = values[below] ?? value;
      at = below;
    }
    keys[at] = key;
    values[at] = value;
    return first;
  }
}
