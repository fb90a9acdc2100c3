import { DamagedDatabase, isCorruption } from './errors.js';

/**
 * Once any part of the file is known to be damaged, none of it is used. A move that was taken after that could
 * be in no backup, and a clock that ran would run for a player who may be unable to move.
 */
export class Damage {
  #error: DamagedDatabase | null = null;

  get isFound(): boolean {
    return this.#error !== null;
  }

  note(): DamagedDatabase {
    this.#error ??= new DamagedDatabase();
    return this.#error;
  }

  guard<T>(work: () => T): T {
    if (this.#error) throw this.#error;
    try {
      return work();
    } catch (error) {
      throw isCorruption(error) ? this.note() : error;
    }
  }
}

/** Lets the bot start on a damaged database, so that it can tell its players what is wrong. */
export function unlessDamaged<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof DamagedDatabase) return otherwise;
    throw error;
  }
}
