/** A queue that gives back the entry of lowest rank first. */
export class Heap<T extends { readonly rank: number }> {
  private readonly entries: T[] = [];

  push(entry: T): void {
    const { entries } = this;
    let index = entries.length;
    while (index > 0) {
      const above = (index - 1) >> 1;
      const parent = entries[above];
      if (!parent || parent.rank <= entry.rank) break;
      entries[index] = parent;
      index = above;
    }
    entries[index] = entry;
  }

  pop(): T | undefined {
    const { entries } = this;
    const [first] = entries;
    const last = entries.pop();
    if (!last || entries.length === 0) return first;
    let index = 0;
    for (;;) {
      let below = 2 * index + 1;
      if ((entries[below + 1]?.rank ?? Infinity) < (entries[below]?.rank ?? Infinity)) below++;
      const child = entries[below];
      if (!child || child.rank >= last.rank) break;
      entries[index] = child;
      index = below;
    }
    entries[index] = last;
    return first;
  }
}
