import { setTimeout as sleep } from 'node:timers/promises';
import { SIDES } from '../../src/games/assault/rules/board.js';
import { SECOND } from '../../src/lib/time.js';
import { Chance } from '../soak/chance.js';
import type { Table } from './table.js';

/** North, in this share of the matches, leaves after each move and comes back only when pinged. */
const AWAY_ONE_IN = 5;
const SHORTEST_THOUGHT_MS = SECOND;
const OPENING_AT_ONCE = 4;
const DRAWS = 2 ** 30;

/** Everyone who plays under load. Moves fall due at random times, whether or not earlier ones were answered. */
export class Crowd {
  /** Why a table stopped playing, for each that did before its match was over. */
  readonly failures: string[] = [];
  readonly #chance = new Chance(3);
  readonly #ready: Table[];
  readonly #away: Map<string, Table>;
  readonly #awaitingPing = new Set<Table>();

  constructor(private readonly tables: readonly Table[]) {
    this.#ready = [...tables];
    const withAway = tables.filter((_, index) => index % AWAY_ONE_IN === 0);
    this.#away = new Map(withAway.map((table) => [table.users.north.id, table]));
  }

  /** Everyone who is not away opens their panel. */
  async sitDown(): Promise<void> {
    const seats = this.tables
      .flatMap((table) => SIDES.map((side) => ({ table, side })))
      .filter(({ table, side }) => !this.#away.has(table.users[side].id))
      .values();
    const usher = async (): Promise<void> => {
      for (const { table, side } of seats) await table.open(side);
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, usher));
  }

  pinged(userId: string): void {
    const table = this.#away.get(userId);
    if (table && this.#awaitingPing.delete(table)) this.#think(table);
  }

  /** A Poisson stream, scaled so that exactly this many moves fall due in the time. */
  async play(moves: number, forMs: number): Promise<void> {
    const began = performance.now();
    const shares = Array.from({ length: moves }, () => this.#chance.below(DRAWS) / DRAWS);
    const playing: Promise<void>[] = [];
    for (const dueAt of shares.map((share) => began + share * forMs).sort((a, b) => a - b)) {
      while (performance.now() < dueAt) await sleep(dueAt - performance.now());
      const [table] = this.#ready.splice(this.#chance.below(Math.max(1, this.#ready.length)), 1);
      if (table) playing.push(this.#move(table, dueAt));
    }
    await Promise.all(playing);
  }

  #isAwayToMove(table: Table): boolean {
    return this.#away.has(table.users[table.toMove].id);
  }

  #think(table: Table): void {
    setTimeout(() => this.#ready.push(table), SHORTEST_THOUGHT_MS);
  }

  async #move(table: Table, dueAt: number): Promise<void> {
    try {
      await table.move(dueAt, { afresh: this.#isAwayToMove(table) });
    } catch (error) {
      this.failures.push(String(error));
      return;
    }
    if (table.isOver) return;
    if (this.#isAwayToMove(table)) this.#awaitingPing.add(table);
    else this.#think(table);
  }
}
