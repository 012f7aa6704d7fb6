export const TICKS_A_SECOND = 10;

export class Stopwatch {
  private ticks = 0;

  get seconds(): number {
    return Math.floor(this.ticks / TICKS_A_SECOND);
  }

  tick(): undefined {
    this.ticks++;
  }
}
