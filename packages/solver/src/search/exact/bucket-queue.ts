/** A priority queue for small whole priorities that never fall. Among equals, the newest comes first. */
export class BucketQueue {
  /** The priority of the value last taken. */
  priority = 0;
  size = 0;
  private readonly buckets: (number[] | undefined)[] = [];

  /** A priority below the present one counts as the present one. */
  add(value: number, priority: number): void {
    (this.buckets[Math.max(priority, this.priority)] ??= []).push(value);
    this.size++;
  }

  take(): number | undefined {
    for (; this.size > 0; this.buckets[this.priority++] = undefined) {
      const value = this.buckets[this.priority]?.pop();
      if (value === undefined) continue;
      this.size--;
      return value;
    }
    return undefined;
  }
}
