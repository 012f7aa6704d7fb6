import type { Cells } from './chart.ts';
import type { Tricks } from './tricks.ts';

/** More than the seconds of the longest move. */
const RING = 32;
export const NO_NODE = -1;
/** A push's move is its direction. These are the others. */
export const [STEP, DROPPING] = [4, 5];

/** The nodes of a search, queued by the second. A node is a scene, with all the cells that one move takes Homer to. */
export class Frontier {
  size = 0;
  /** The second of the node last taken. */
  time = 0;
  readonly scenes: Int32Array;
  readonly homers: Int32Array;
  readonly parents: Int32Array;
  readonly moves: Int8Array;
  /** The tricks on the way to each node. */
  readonly shown: Int16Array;
  private readonly nextInQueue: Int32Array;
  private readonly queues = new Int32Array(RING);
  private waiting = 0;

  constructor(readonly capacity: number) {
    this.scenes = new Int32Array(capacity);
    this.homers = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.moves = new Int8Array(capacity);
    this.shown = new Int16Array(capacity);
    this.nextInQueue = new Int32Array(capacity);
  }

  clear(): void {
    this.size = this.time = this.waiting = 0;
    this.queues.fill(NO_NODE);
  }

  add(parent: number, move: number, seconds: number, scene: number, homers: Cells, shown: Tricks): void {
    const [node, queue] = [this.size++, (this.time + seconds) % RING];
    this.scenes[node] = scene;
    this.homers[node] = homers;
    this.parents[node] = parent;
    this.moves[node] = move;
    this.shown[node] = shown;
    this.nextInQueue[node] = this.queues[queue] ?? NO_NODE;
    this.queues[queue] = node;
    this.waiting++;
  }

  /** A node of the earliest second. */
  take(): number {
    if (this.waiting === 0) return NO_NODE;
    while (this.queues[this.time % RING] === NO_NODE) this.time++;
    const node = this.queues[this.time % RING] ?? NO_NODE;
    this.queues[this.time % RING] = this.nextInQueue[node] ?? NO_NODE;
    this.waiting--;
    return node;
  }
}
