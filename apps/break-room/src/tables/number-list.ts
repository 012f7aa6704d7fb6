/** A list that grows. Unlike an array of millions, it gives the garbage collector nothing to copy. */
export class NumberList {
  length = 0;
  private store = new Float64Array(16);

  push(value: number): void {
    if (this.length === this.store.length) {
      const larger = new Float64Array(2 * this.length);
      larger.set(this.store);
      this.store = larger;
    }
    this.store[this.length++] = value;
  }

  /** A view, not a copy. */
  get values(): Float64Array {
    return this.store.subarray(0, this.length);
  }
}
