const PAGE_BITS = 16;
const PAGE_WORDS = 1 << PAGE_BITS;
const SHARD_BITS = 7;
const NO_WORDS = new Int32Array(0);

/**
 * Stores each distinct key, a run of words, once, with a few words of values after it.
 * Pages and shards grow one at a time, so growth never causes a long pause or a peak in memory.
 */
export class RecordTable {
  count = 0;
  bytes = 0;
  /** Whether the last `intern` made a new record. */
  isNew = false;
  private readonly pages: Int32Array[] = [];
  /** Open addressing. Each slot is a hash and a record, and record 0 is never used. */
  private readonly shards = Array.from({ length: 1 << SHARD_BITS }, () => new Int32Array(16));
  private readonly loads = new Int32Array(1 << SHARD_BITS);
  private end = 1;

  /** A key must not be the start of a longer one. */
  constructor(private readonly valueWords: number) {}

  word(record: number, index: number): number {
    return this.pageOf(record)[(record % PAGE_WORDS) + index] ?? 0;
  }

  setWord(record: number, index: number, value: number): void {
    this.pageOf(record)[(record % PAGE_WORDS) + index] = value;
  }

  read(record: number, into: Int32Array, length: number): void {
    const page = this.pageOf(record);
    const start = record % PAGE_WORDS;
    for (let index = 0; index < length; index++) into[index] = page[start + index] ?? 0;
  }

  /** The record of a key, or 0 if there is none. */
  lookUp(key: Int32Array, length: number): number {
    const hash = hashOf(key, length);
    const shard = this.shards[hash >>> (32 - SHARD_BITS)] ?? NO_WORDS;
    return shard[this.slotOf(shard, hash, key, length) + 1] ?? 0;
  }

  /** The record of a key, made if there is none yet. */
  intern(key: Int32Array, length: number): number {
    const hash = hashOf(key, length);
    const shardIndex = hash >>> (32 - SHARD_BITS);
    const shard = this.shards[shardIndex] ?? NO_WORDS;
    const slot = this.slotOf(shard, hash, key, length);
    const known = shard[slot + 1];
    this.isNew = !known;
    if (known) return known;
    const record = this.append(key, length);
    shard[slot] = hash;
    shard[slot + 1] = record;
    const load = (this.loads[shardIndex] ?? 0) + 1;
    this.loads[shardIndex] = load;
    if (load * 8 > shard.length * 3) {
      this.shards[shardIndex] = doubled(shard);
      this.bytes += shard.byteLength;
    }
    return record;
  }

  /** The slot that holds a key, or else the empty one where it belongs. */
  private slotOf(shard: Int32Array, hash: number, key: Int32Array, length: number): number {
    const mask = shard.length - 1;
    let slot = (hash << 1) & mask;
    for (let record; (record = shard[slot + 1]); slot = (slot + 2) & mask) {
      if (shard[slot] === hash && this.hasKey(record, key, length)) break;
    }
    return slot;
  }

  private pageOf(record: number): Int32Array {
    return this.pages[record >> PAGE_BITS] ?? NO_WORDS;
  }

  private hasKey(record: number, key: Int32Array, length: number): boolean {
    const page = this.pageOf(record);
    const start = record % PAGE_WORDS;
    for (let index = 0; index < length; index++) if (page[start + index] !== key[index]) return false;
    return true;
  }

  private append(key: Int32Array, length: number): number {
    const capacity = this.pages.length * PAGE_WORDS;
    if (this.end + length + this.valueWords > capacity) {
      this.end = Math.max(1, capacity);
      this.pages.push(new Int32Array(PAGE_WORDS));
      this.bytes += PAGE_WORDS * 4;
    }
    const record = this.end;
    const page = this.pageOf(record);
    const start = record % PAGE_WORDS;
    for (let index = 0; index < length; index++) page[start + index] = key[index] ?? 0;
    this.end += length + this.valueWords;
    this.count++;
    return record;
  }
}

function hashOf(key: Int32Array, length: number): number {
  let hash = length;
  for (let index = 0; index < length; index++) {
    hash = Math.imul(hash ^ (key[index] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

function doubled(shard: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(shard.length * 2);
  const mask = larger.length - 1;
  for (let from = 0; from < shard.length; from += 2) {
    const hash = shard[from] ?? 0;
    const record = shard[from + 1];
    if (!record) continue;
    let slot = (hash << 1) & mask;
    while (larger[slot + 1]) slot = (slot + 2) & mask;
    larger[slot] = hash;
    larger[slot + 1] = record;
  }
  return larger;
}
