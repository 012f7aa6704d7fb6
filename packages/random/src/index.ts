const WORD = 0x1_0000_0000;

/** The sfc32 generator. It uses integers only, so every JavaScript engine draws the same numbers. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number, stream = 0) {
    this.a = (seed % WORD) | 0;
    this.b = Math.floor(seed / WORD);
    this.c = stream;
    // Neighbouring seeds, such as two dates, need a few rounds to drift apart.
    for (let round = 0; round < 16; round++) this.next();
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + (this.next() % (most - least + 1));
  }

  /** From `least` up to, but never reaching, `most`. */
  uniform(least = 0, most = 1): number {
    return least + (this.next() / WORD) * (most - least);
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.between(0, choices.length - 1)];
    if (choice === undefined) throw new Error('There is nothing to pick from.');
    return choice;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.between(0, result.length), 0, item);
    return result;
  }

  private next(): number {
    const value = (this.a + this.b + this.counter++) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + value) | 0;
    return value >>> 0;
  }
}
