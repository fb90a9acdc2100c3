import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import { OFFSETS } from './terrain-tables.js';

/** A square can join the queue once from each side, and once as a start. */
const MOST_ENTRIES = SQUARE_COUNT * (OFFSETS.length + 1);
/** This power of two is above the cost of any one step, so the buckets can be reused in a ring. */
const BUCKETS = 32;

/**
 * A priority queue of squares for a search with whole costs, several times faster than a heap. A cost must be
 * less than `BUCKETS` above the last one popped, and not below it. Of equal costs, the last pushed comes first.
 */
export class BucketQueue {
  length = 0;
  readonly #squares = new Uint16Array(MOST_ENTRIES);
  /** Each bucket is a chain of entries, which ends at entry 0. */
  readonly #nextEntries = new Int32Array(MOST_ENTRIES);
  readonly #heads = new Int32Array(BUCKETS);
  #entries = 0;
  #cost = 0;

  clear(): void {
    this.#heads.fill(0);
    this.length = 0;
    this.#entries = 0;
    this.#cost = 0;
  }

  push(square: Square, cost: number): void {
    const entry = ++this.#entries;
    const bucket = cost & (BUCKETS - 1);
    this.#squares[entry] = square;
    this.#nextEntries[entry] = this.#heads[bucket] ?? 0;
    this.#heads[bucket] = entry;
    this.length++;
  }

  /** Gives the lowest cost. The queue must not be empty. */
  peekValue(): number {
    while (this.#heads[this.#cost & (BUCKETS - 1)] === 0) this.#cost++;
    return this.#cost;
  }

  pop(): Square {
    const bucket = this.peekValue() & (BUCKETS - 1);
    const entry = this.#heads[bucket] ?? 0;
    this.#heads[bucket] = this.#nextEntries[entry] ?? 0;
    this.length--;
    return this.#squares[entry] ?? 0;
  }
}

/** Searches never overlap, so they all use this queue. Each must clear it first. */
export const searchQueue = new BucketQueue();
