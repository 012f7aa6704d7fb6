import type { Cells } from './chart.ts';
import { SCENE_WORDS, type Scene } from './scene.ts';

/** A transposition table: it numbers scenes, and holds the cells on which Homer has stood in each. */
export class SceneTable {
  size = 0;
  private readonly words: Int32Array;
  private readonly visited: Int32Array;
  /** A scene's number plus one, by its hash. */
  private readonly slots: Int32Array;
  private readonly slotOf: Int32Array;

  constructor(readonly capacity: number) {
    this.words = new Int32Array((capacity + 1) * SCENE_WORDS);
    this.visited = new Int32Array(capacity);
    this.slotOf = new Int32Array(capacity);
    this.slots = new Int32Array(2 << (32 - Math.clz32(capacity)));
  }

  clear(): void {
    while (this.size > 0) this.slots[this.slotOf[--this.size] ?? 0] = 0;
  }

  load(number: number, into: Scene): void {
    into.load(this.words, number * SCENE_WORDS);
  }

  numberOf(scene: Scene): number {
    const { words, slots } = this;
    const fresh = this.size * SCENE_WORDS;
    scene.save(words, fresh);
    let hash = 0;
    for (let word = 0; word < SCENE_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ (words[fresh + word] ?? 0), 0x2c1b3c6d);
    for (let slot = (hash ^ (hash >>> 15)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const number = (slots[slot] ?? 0) - 1;
      if (number < 0) return this.add(slot);
      let word = 0;
      while (word < SCENE_WORDS && words[number * SCENE_WORDS + word] === words[fresh + word]) word++;
      if (word === SCENE_WORDS) return number;
    }
  }

  unvisited(number: number, cells: Cells): Cells {
    return cells & ~(this.visited[number] ?? 0);
  }

  visit(number: number, cells: Cells): void {
    this.visited[number] = (this.visited[number] ?? 0) | cells;
  }

  private add(slot: number): number {
    this.visited[this.size] = 0;
    this.slotOf[this.size] = slot;
    this.slots[slot] = this.size + 1;
    return this.size++;
  }
}
